#include "tagger/morphology/edit.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::tagger {

Edit Edit::between(std::string_view form, std::string_view lemma) {
  // The shared stretch starts within so many bytes of both starts.
  constexpr std::size_t reach = 16;
  Edit best{{}, {}, form, lemma};
  std::size_t longest = 0;
  for (std::size_t i = 0; i < std::min(form.size(), reach); text::next_character(form, i)) {
    for (std::size_t j = 0; j < std::min(lemma.size(), reach); text::next_character(lemma, j)) {
      const std::size_t shared = text::shared_prefix(form.substr(i), lemma.substr(j));
      if (shared <= longest) continue;
      longest = shared;
      best = {form.substr(0, i), lemma.substr(0, j), form.substr(i + shared),
              lemma.substr(j + shared)};
    }
  }
  return best;
}

Edit Edit::named(std::string_view name) {
  std::vector<std::string_view> parts = text::split(name, '\t');
  parts.resize(4);
  return {parts[0], parts[1], parts[2], parts[3]};
}

std::string Edit::name() const {
  return fmt::format("{}\t{}\t{}\t{}", old_start, new_start, old_end, new_end);
}

std::string Edit::apply(std::string_view form) const {
  form.remove_prefix(old_start.size());
  form.remove_suffix(old_end.size());
  return std::string(new_start).append(form).append(new_end);
}

bool is_made_up(std::string_view lemma, const Edit& edit) {
  const std::size_t added =
      text::count_characters(edit.new_start) + text::count_characters(edit.new_end);
  return 3 * added > 2 * text::count_characters(lemma) && lemma.find('+') == std::string_view::npos;
}

}  // namespace interlin::tagger
