#include "tagger/formats/lexicon_reader.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "interlin/io/file_name.hpp"
#include "interlin/io/tables/table_reader.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/model/spelling.hpp"

namespace interlin::tagger {
namespace {

std::optional<TitledColumns> titled_columns_of(const io::Row& row) {
  std::vector<std::string_view> cells(row.cells.size());
  std::ranges::transform(row.cells, cells.begin(), &io::Cell::text);
  return titled_columns(cells);
}

class LexiconReader {
 public:
  LexiconReader(const io::TableReader& table, const TagList* known) : table_(table), known_(known) {
    const auto titled = titled_columns_of(table.header());
    if (!titled) return;
    if (!titled->tag)
      throw Error(table.name() + ": the header names no column of tags; head one with 'tag'");
    word_ = titled->word;
    first_tag_ = *titled->tag;
  }

  void add(const io::Row& row) {
    const std::string word = canonical(row.trimmed(word_));
    if (row.width() == 1 || word.empty())
      throw Error("expected a word and its tags, each in a column of its own, as in word<TAB>tag");
    for (std::size_t column = first_tag_; column < row.cells.size() && holds_tags(column);
         ++column) {
      const std::string tag = row.trimmed(column).empty() ? "" : tag_in(row.text(column));
      if (tag.empty()) continue;
      if (known_ != nullptr && known_->find(tag) == text::no_word)
        throw Error(
            fmt::format("the model has no tag '{}'; correct it, or train with this lexicon", tag));
      if (seen_.add(tag) >= most_tags) throw Error(too_many_tags());
      lexicon[word].emplace(tag);
    }
  }

  Lexicon lexicon;

 private:
  /// From the first of them on, up to one that the header calls something else.
  bool holds_tags(std::size_t column) const {
    const std::string_view heading = table_.header().trimmed(column);
    return heading.empty() || heading == table_.header().trimmed(first_tag_);
  }

  const io::TableReader& table_;
  const TagList* known_;
  TagList seen_;
  std::size_t word_ = 0;
  std::size_t first_tag_ = 1;
};

}  // namespace

Lexicon read_lexicon(const std::string& path, const std::string& encoding, const TagList* known) {
  io::TableReader table(path, {.is_workbook = io::is_workbook(path),
                               .encoding = encoding,
                               .separators = io::format_extension(path) == "csv" ? "\t;," : "\t"});
  table.find_header([](const io::Row& row) {
    if (titled_columns_of(row)) return io::Look::sure_header;
    return row.filled() < 2 ? io::Look::data_or_title : io::Look::data;
  });
  LexiconReader reader(table, known);
  for (io::Row row; table.next(row);) {
    try {
      if (row.role == io::Row::Role::data && row.filled() > 0) reader.add(row);
    } catch (const Error& problem) {
      throw io::BadLine(table.name(), row.place(), problem.message());
    }
  }
  if (reader.lexicon.empty())
    throw Error(table.name() + ": the lexicon is empty; write word<TAB>tag lines");
  return std::move(reader.lexicon);
}

}  // namespace interlin::tagger
