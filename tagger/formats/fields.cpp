#include "tagger/formats/fields.hpp"

#include <fmt/format.h>

#include "interlin/io/tables/table_reader.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/model/tag_list.hpp"

namespace interlin::tagger {

std::optional<TitledColumns> titled_columns(std::span<const std::string_view> cells) {
  const auto first_of = [&](std::initializer_list<std::string_view> headings) {
    std::optional<std::size_t> first;
    for (const std::string_view heading : headings) {
      const std::optional<std::size_t> column = io::find_heading(cells, heading);
      if (column && (!first || column < first)) first = column;
    }
    return first;
  };
  const auto word = first_of({"word", "token", "form"});
  const auto tag = first_of({"tag", "tags", "pos", "upos", "xpos"});
  if (!word || !(tag || first_of({"lemma", "feats", "features", "gloss"}))) return std::nullopt;
  return TitledColumns{*word, tag};
}

std::string tag_in(std::string_view field) {
  const std::string_view tag = text::trim(field);
  if (tag == "_") return {};
  if (is_tag_name(tag)) return text::normalise(tag);
  throw Error(fmt::format(
      "found '{}' where a tag belongs; write a tag without spaces, or _ for none", field));
}

std::string tag_in(std::string_view field, const io::LineReader& lines) {
  try {
    return tag_in(field);
  } catch (const Error& problem) {
    lines.fail(problem.message());
  }
}

}  // namespace interlin::tagger
