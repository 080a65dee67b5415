
#include <fmt/core.h>

#include "aligner/formats/formats.hpp"
#include "aligner/formats/pair_reader.hpp"
#include "interlin/document/foreign_format.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

std::size_t column_index(const std::string& number) {
  const std::size_t column = text::number_in<std::size_t>(number).value_or(0);
  if (column == 0) {
    throw UsageError(
        fmt::format("in TSV, {} and {} each take a column's number, from 1; to choose columns by "
                    "their headings, pass {}",
                    setting("source"), setting("target"), setting("bitext_format", "csv")));
  }
  return column - 1;
}

PairOptions pair_options(const BitextFiles& files) {
  PairOptions options{.lines = {.encoding = files.encoding, .max_line_bytes = max_side_bytes}};
  const bool tabs = format_of(files) == BitextFormat::tsv;
  options.separator = tabs ? PairSeparator::tab : PairSeparator::bars;
  if (!files.source.empty() || !files.target.empty()) {
    options.columns = {column_index(files.source), column_index(files.target)};
  }
  return options;
}

/// Refuses a file whose first line shows that it is not plain text.
void require_plain_text(const io::LineReader& lines, std::string_view line) {
  const document::ForeignFormat format = document::foreign_format(line);
  if (format == document::ForeignFormat::none) return;
  if (format == document::ForeignFormat::html) {
    throw Error(lines.name() +
                ": line 1: found HTML, not plain text; give the text without its markup");
  }
  throw Error(fmt::format(
      "{}: line 1: found {}, not plain text; pass {}", lines.name(), name_of(format),
      format == document::ForeignFormat::xml ? setting("bitext_format", "tmx") + " or xliff"
                                             : setting("bitext_format", "conllu")));
}

class LineRecords : public RecordReader {
 public:
  explicit LineRecords(const BitextFiles& files)
      : pairs_(files.paths, pair_options(files)),
        two_files_(files.paths.size() == 2),
        keeps_whole_(files.keep_whole),
        keeps_markup_(files.keep_markup) {}

  bool next(Record& record) override {
    LinePair pair;
    if (!pairs_.next(pair)) return false;
    if (pairs_.line_number() == 1 && two_files_ && !keeps_markup_) {
      require_plain_text(pairs_.source_lines(), pair.source);
      require_plain_text(pairs_.target_lines(), pair.target);
    }
    record = {
        .source = pair.source, .target = pair.target, .whole = keeps_whole_ ? pair.whole : ""};
    return true;
  }

  std::string name() const override {
    const std::string& first = pairs_.source_lines().name();
    return two_files_ ? fmt::format("{} and {}", first, pairs_.target_lines().name()) : first;
  }
  std::string place() const override { return fmt::format("line {}", pairs_.line_number()); }
  bool would_block() override { return pairs_.would_block(); }

 private:
  PairReader pairs_;
  bool two_files_;
  bool keeps_whole_;
  bool keeps_markup_;
};

}  // namespace

std::unique_ptr<RecordReader> open_lines(const BitextFiles& files) {
  return std::make_unique<LineRecords>(files);
}

}  // namespace interlin::aligner
