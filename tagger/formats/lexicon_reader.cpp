#include "tagger/formats/lexicon_reader.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>

#include "interlin/text/strings.hpp"
#include "tagger/core/spelling.hpp"
#include "tagger/formats/fields.hpp"

namespace interlin::tagger {
namespace {

/// All but the first, unless a header names others before or after the tags.
class TagColumns {
 public:
  bool take_header(std::span<const std::string_view> fields) {
    const std::optional<std::size_t> titled = titled_tag_column(fields);
    if (!titled) return false;
    first_ = *titled;
    if (first_ + 1 < fields.size() && fields[first_ + 1] != fields[first_]) count_ = 1;
    return true;
  }

  std::span<const std::string_view> of(std::span<const std::string_view> fields) const {
    fields = fields.subspan(std::min(first_, fields.size()));
    return fields.first(std::min(count_, fields.size()));
  }

 private:
  std::size_t first_ = 1;
  std::size_t count_ = SIZE_MAX;
};

}  // namespace

Lexicon read_lexicon(const std::string& path, const std::string& encoding, const TagList* known) {
  io::LineReader lines(path, {.encoding = encoding});
  Lexicon lexicon;
  TagList seen;
  TagColumns columns;
  std::vector<std::string_view> fields;
  for (std::string_view line; lines.next(line);) {
    if (is_blank(line)) continue;
    split_at_tabs(line, fields);
    unquote(fields);
    const std::string word = canonical(text::trim(fields[0]));
    if (fields.size() == 1 || word.empty()) {
      lines.fail("expected word<TAB>tag<TAB>tag..., with tabs between the columns");
    }
    if (lexicon.empty() && columns.take_header(fields)) continue;
    for (const std::string_view field : columns.of(fields)) {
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
