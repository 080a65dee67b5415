#include <algorithm>
#include <utility>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/software_strings.hpp"
#include "aligner/bitext/tables/heading.hpp"
#include "aligner/bitext/tables/pair_columns.hpp"
#include "aligner/bitext/xml/inline_codes.hpp"

namespace interlin::aligner {
namespace {

class TableRecords : public RecordReader {
 public:
  TableRecords(const BitextFiles& files, BitextFormat format)
      : table_(files.paths.front(),
               {format == BitextFormat::xlsx, files.options.encoding, files.options.table}),
        columns_(find_pair_columns(table_, {files.options.source, files.options.target})) {}

  bool next(Record& record) override {
    if (!std::exchange(has_begun_, true) && !table_.prologue().empty()) {
      record = {table_.prologue()};
      return true;
    }
    if (!table_.next(row_)) return false;
    record =
        row_.role == io::Row::Role::data && row_.filled() > 0 ? read_pair() : Record{row_.bytes};
    // A copy keeps the empty cells, which a workbook leaves out.
    row_.cells.resize(std::max({row_.cells.size(), table_.width(), std::size_t{1}}));
    record.cells = row_.cells;
    record.columns = columns_.sides;
    record.is_header = row_.role == io::Row::Role::header;
    return true;
  }

  std::string name() const override { return table_.name(); }
  std::string place() const override { return row_.place(); }
  BySide<std::string> languages() const override { return columns_.languages; }
  std::vector<std::string> notes() const override { return unread_.notes(table_, columns_); }

 private:
  Record read_pair() {
    const std::string_view own_id = columns_.id ? row_.trimmed(*columns_.id) : "";
    parsed_.pairs.assign(1, {own_id.empty() ? std::to_string(row_.number) : std::string(own_id),
                             {0, 1},
                             columns_.state_of(row_)});
    parsed_.bytes = row_.bytes;
    parsed_.texts.resize(2);
    const std::string_view codes = columns_.codes ? row_.trimmed(*columns_.codes) : "";
    for (std::size_t index = 0; const Side side : both_sides) {
      ParsedRecord::Text& text = parsed_.texts[index++];
      text.text = row_.text(columns_.sides[side]);
      text.codes.clear();
      if (!codes.empty()) text.codes = find_inline_codes(text.text);
      if (codes == escaped_codes) unescape_around_codes(text.text, text.codes);
    }
    ParsedRecord::Text& source = parsed_.texts.front();
    ParsedRecord::Text& target = parsed_.texts.back();
    State& state = parsed_.pairs.front().state;
    try {
      table_.require_fit(row_, wide_row_remedy);
    } catch (const io::BadLine& problem) {
      return bad_line(problem,
                      {.id = parsed_.pairs.front().id, .text = {source.text, target.text}});
    }
    unread_.add(row_);
    if (state == State::pair && (is_blank(source) || is_blank(target))) state = State::empty_side;
    if (state == State::pair) shortcuts_.mark(source, target);
    return record_of(parsed_);
  }

  io::TableReader table_;
  PairColumns columns_;
  UnreadColumns unread_;
  ShortcutFinder shortcuts_;
  bool has_begun_ = false;
  io::Row row_;
  ParsedRecord parsed_;
};

}  // namespace

std::unique_ptr<RecordReader> open_table(const BitextFiles& files, BitextFormat format) {
  return std::make_unique<TableRecords>(files, format);
}

}  // namespace interlin::aligner
