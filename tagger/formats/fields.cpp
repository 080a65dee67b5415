#include "tagger/formats/fields.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/model/tag_list.hpp"

namespace interlin::tagger {

void split_at_tabs(std::string_view line, std::vector<std::string_view>& fields) {
  fields.clear();
  line = line.substr(0, line.find_last_not_of('\t') + 1);
  for (std::size_t start = 0, end = 0; end <= line.size(); ++end) {
    if (end < line.size() && line[end] != '\t') continue;
    fields.emplace_back(line.data() + start, end - start);
    start = end + 1;
  }
}

void unquote(std::span<std::string_view> fields) {
  const auto is_quoted = [](std::string_view field) {
    return field.size() > 2 && field.starts_with('"') && field.ends_with('"');
  };
  if (fields.size() == 1 || !std::ranges::all_of(fields, is_quoted)) return;
  for (std::string_view& field : fields) {
    field = field.substr(1, field.size() - 2);
    if (field == R"("")") field.remove_suffix(1);
  }
}

std::optional<std::size_t> titled_tag_column(std::span<const std::string_view> fields) {
  constexpr std::array word_titles{"word", "token", "form"};
  constexpr std::array tag_titles{"tag", "tags", "pos", "upos", "xpos"};
  const auto is_titled = [&](std::size_t column, const auto& titles) {
    return std::ranges::count(titles, text::fold_case(text::trim(fields[column]))) > 0;
  };
  if (fields.empty() || !is_titled(0, word_titles)) return {};
  for (std::size_t column = 1; column < fields.size(); ++column) {
    if (is_titled(column, tag_titles)) return column;
  }
  return {};
}

std::string tag_in(std::string_view field, const io::LineReader& lines) {
  const std::string_view tag = text::trim(field);
  if (tag == "_") return {};
  if (!is_tag_name(tag)) {
    lines.fail(fmt::format(
        "found '{}' where a tag belongs; write a tag without spaces, or _ for none", field));
  }
  return text::normalise(tag);
}

}  // namespace interlin::tagger
