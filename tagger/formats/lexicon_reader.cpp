#include "tagger/formats/lexicon_reader.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>

#include "interlin/text/strings.hpp"
#include "tagger/core/spelling.hpp"
#include "tagger/formats/fields.hpp"

namespace interlin::tagger {

Lexicon read_lexicon(const std::string& path, const std::string& encoding, const TagList* known) {
  io::LineReader lines(path, {.encoding = encoding});
  Lexicon lexicon;
  TagList seen;
  // A header may name other columns before and after the tags.
  std::size_t first_tag = 1;
  std::size_t width = SIZE_MAX;
  std::vector<std::string_view> fields;
  for (std::string_view line; lines.next(line);) {
    if (is_blank(line)) continue;
    split_at_tabs(line, fields);
    unquote(fields);
    const std::string word = canonical(text::trim(fields[0]));
    if (fields.size() == 1 || word.empty()) {
      lines.fail("expected word<TAB>tag<TAB>tag..., with tabs between the columns");
    }
    if (const auto titled = lexicon.empty() ? titled_tag_column(fields) : std::nullopt) {
      first_tag = *titled;
      if (first_tag + 1 < fields.size() && fields[first_tag + 1] != fields[first_tag])
        width = first_tag + 1;
      continue;
    }
    for (std::size_t column = first_tag; column < std::min(width, fields.size()); ++column) {
      const std::string_view field = fields[column];
      const std::string tag = is_blank(field) ? "" : tag_in(field, lines);
      if (tag.empty()) continue;
      if (known != nullptr && known->find(tag) == text::no_word) {
        lines.fail(
            fmt::format("the model has no tag '{}'; correct it, or train with this lexicon", tag));
      }
      if (seen.add(tag) >= most_tags) lines.fail(too_many_tags());
      lexicon[word].emplace(tag);
    }
  }
  if (lexicon.empty()) {
    throw Error(lines.name() + ": the lexicon is empty; write word<TAB>tag lines");
  }
  return lexicon;
}

}  // namespace interlin::tagger
