
#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/lines/pair_reader.hpp"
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

PairOptions pair_options(const BitextOptions& given, BitextFormat format) {
  PairOptions options{.lines = {.encoding = given.encoding, .max_line_bytes = max_side_bytes}};
  options.separator = format == BitextFormat::tsv ? PairSeparator::tab : PairSeparator::bars;
  if (!given.source.empty() || !given.target.empty()) {
    options.columns = {column_index(given.source), column_index(given.target)};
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
  LineRecords(const BitextFiles& files, BitextFormat format)
      : options_(pair_options(files.options, format)),
        pairs_(files.paths, options_),
        two_files_(files.paths.size() == 2),
        may_be_html_(files.may_be_html) {}

  bool next(Record& record) override {
    LinePair pair;
    try {
      if (!pairs_.next(pair)) return false;
    } catch (const io::BadLine& problem) {
      const std::string_view target = two_files_ ? pairs_.target_lines().bare_line() : "";
      record = bad_line(problem, {.text = {pairs_.source_lines().bare_line(), target}});
      return true;
    }
    if (pairs_.line_number() == 1 && two_files_ && !may_be_html_) {
      require_plain_text(pairs_.source_lines(), pair.source);
      require_plain_text(pairs_.target_lines(), pair.target);
    }
    record = record_of({.text = {pair.source, pair.target},
                        .bytes = two_files_ ? "" : pairs_.source_lines().whole_line()});
    if (options_.columns && !two_files_) add_cells(record, *options_.columns);
    return true;
  }

  std::vector<std::string> notes() const override {
    if (most_cells_ <= 2) return {};
    return {fmt::format("{}: of its {} columns, only the two that were chosen are read", name(),
                        most_cells_)};
  }

  std::string name() const override {
    const std::string& first = pairs_.source_lines().name();
    return two_files_ ? fmt::format("{} and {}", first, pairs_.target_lines().name()) : first;
  }
  std::string place() const override { return fmt::format("line {}", pairs_.line_number()); }
  bool would_block() override { return pairs_.would_block(); }

 private:
  void add_cells(Record& record, std::array<std::size_t, 2> columns) {
    const std::vector<std::string_view> texts =
        text::split(pairs_.source_lines().bare_line(), '\t');
    cells_.resize(texts.size());
    for (std::size_t column = 0; column < texts.size(); ++column)
      cells_[column].text = texts[column];
    most_cells_ = std::max(most_cells_, cells_.size());
    record.cells = cells_;
    record.columns = {columns[0], columns[1]};
  }

  PairOptions options_;
  PairReader pairs_;
  bool two_files_;
  bool may_be_html_;
  std::vector<io::Cell> cells_;
  std::size_t most_cells_ = 0;
};

}  // namespace

std::unique_ptr<RecordReader> open_lines(const BitextFiles& files, BitextFormat format) {
  return std::make_unique<LineRecords>(files, format);
}

}  // namespace interlin::aligner
