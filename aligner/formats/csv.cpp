#include <utility>

#include <fmt/core.h>

#include "aligner/formats/csv_layout.hpp"
#include "aligner/formats/formats.hpp"

namespace interlin::aligner {
namespace {

class CsvRecords : public RecordReader {
 public:
  explicit CsvRecords(const BitextFiles& files)
      : rows_(files.paths.front(), {.encoding = files.encoding,
                                    .other_remedy = ", or for tab-separated plain text, pass " +
                                                    setting("bitext_format", "tsv")}),
        layout_(find_layout(rows_, files.source, files.target)),
        keeps_whole_(files.keep_whole) {
    for (std::size_t row = 0; row < layout_.leading_rows && rows_.next(row_); ++row) {
      leave_out("title or header");
      if (keeps_whole_) header_ += row_.whole;
    }
  }

  bool next(Record& record) override {
    while (rows_.next(row_)) {
      id_ = std::to_string(row_.number);
      record = {.id = id_};
      fit_to(layout_, rows_.name(), row_);
      record = {
          .id = id_, .source = row_.cells[layout_.source], .target = row_.cells[layout_.target]};
      if (record.source.empty() || record.target.empty()) {
        leave_out("untranslated");
      } else if (is_fuzzy(layout_, row_)) {
        leave_out("fuzzy");
      } else {
        if (keeps_whole_) record.whole = row_.whole;
        if (!std::exchange(has_given_header_, true)) record.frame = header_;
        return true;
      }
    }
    return false;
  }

  std::string name() const override { return rows_.name(); }
  std::string place() const override { return fmt::format("line {}", row_.line); }
  BySide<std::string> languages() const override { return layout_.languages; }

 private:
  io::CsvRows rows_;
  CsvLayout layout_;
  bool keeps_whole_;
  std::string header_;
  bool has_given_header_ = false;
  io::CsvRow row_;
  std::string id_;
};

}  // namespace

std::unique_ptr<RecordReader> open_csv(const BitextFiles& files) {
  return std::make_unique<CsvRecords>(files);
}

}  // namespace interlin::aligner
