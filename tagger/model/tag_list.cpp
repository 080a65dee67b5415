#include "tagger/model/tag_list.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "interlin/text/unicode.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t fewest_tags_with_parts = 64;
constexpr std::size_t most_places = 16;
/// A part that more of the tags have than this tells little.
constexpr double commonest_part = 0.7;

}  // namespace

std::string too_many_tags() {
  return "there are more than " + std::to_string(most_tags) +
         " distinct tags, which suggests a column of words or lemmas; check the order of the "
         "columns, and " +
         setting("tagset");
}

bool is_tag_name(std::string_view name) {
  return !name.empty() && name != "_" && text::is_valid_utf8(name) &&
         std::ranges::none_of(text::characters_of(name), text::is_space);
}

classifier::Outcomes outcomes_of(const TagList& tags) {
  classifier::Outcomes outcomes(tags.size());
  if (tags.size() < fewest_tags_with_parts) return outcomes;

  using PlacedByte = std::pair<std::size_t, unsigned char>;
  const auto parts_of = [&](Label tag) {
    std::vector<PlacedByte> parts;
    for (const char byte : tags[tag].substr(0, most_places)) parts.emplace_back(parts.size(), byte);
    return parts;
  };
  std::map<PlacedByte, std::size_t> holders;
  for (Label tag = 0; tag < tags.size(); ++tag) {
    for (const PlacedByte& part : parts_of(tag)) ++holders[part];
  }
  std::map<PlacedByte, std::uint32_t> columns;
  for (const auto& [part, count] : holders) {
    if (count > 1 && count < commonest_part * tags.size()) columns[part] = outcomes.columns++;
  }
  for (Label tag = 0; tag < tags.size(); ++tag) {
    for (const PlacedByte& part : parts_of(tag)) {
      if (columns.contains(part)) outcomes.parts.add(columns[part]);
    }
    outcomes.parts.close_row();
  }
  return outcomes;
}

}  // namespace interlin::tagger
