#include <fmt/core.h>

#include "aligner/formats/csv_layout.hpp"
#include "aligner/formats/formats.hpp"

namespace interlin::aligner {
namespace {

class CsvRecords : public RecordReader {
 public:
  explicit CsvRecords(const BitextFiles& files)
      : rows_(files.paths.front(), files.encoding),
        layout_(find_layout(rows_, files.source, files.target)) {
    for (std::size_t row = 0; row < layout_.leading_rows && rows_.next(row_); ++row) {
      leave_out("title or header");
    }
  }

  bool next(Record& record) override {
    while (rows_.next(row_)) {
      record.id = id_ = std::to_string(row_.number);
      if (row_.cells.size() > layout_.width) {
        throw io::BadLine(
            name(), row_.line,
            fmt::format("found {} cells in a table of {} columns; put quotation marks "
                        "around a cell that holds the separator",
                        row_.cells.size(), layout_.width));
      }
      row_.cells.resize(layout_.width);
      record = {
          .id = id_, .source = row_.cells[layout_.source], .target = row_.cells[layout_.target]};
      if (!record.source.empty() && !record.target.empty()) return true;
      leave_out("untranslated");
    }
    return false;
  }

  std::string name() const override { return rows_.name(); }
  std::string place() const override { return fmt::format("line {}", row_.line); }
  BySide<std::string> languages() const override { return layout_.languages; }

 private:
  CsvRows rows_;
  CsvLayout layout_;
  CsvRow row_;
  std::string id_;
};

}  // namespace

std::unique_ptr<RecordReader> open_csv(const BitextFiles& files) {
  return std::make_unique<CsvRecords>(files);
}

}  // namespace interlin::aligner
