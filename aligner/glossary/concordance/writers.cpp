#include "aligner/glossary/concordance/writers.hpp"

#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aligner/bitext/segment.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

std::string marked(const Occurrence& occurrence, Side side) {
  const auto [start, end] = occurrence.spans[side];
  std::string line = occurrence.text[side];
  if (end > start) {
    line.insert(text::first_characters(line, end).size(), "]]");
    line.insert(text::first_characters(line, start).size(), "[[");
  }
  return line;
}

std::string as_text(const Occurrence& occurrence, std::string_view indent) {
  return fmt::format("{0}{1}\n{0}{2}\n", indent,
                     text::on_one_line(marked(occurrence, Side::source)),
                     text::on_one_line(marked(occurrence, Side::target)));
}

io::TableFormat table_format(UsageFormat format) {
  return io::report_format(name_in(usage_format_names, format));
}

/// The headings of a table whose rows end in an occurrence.
std::vector<std::string> with_occurrence(std::vector<std::string> headings, UsageFormat format) {
  headings.emplace_back("id");
  for (const Side side : both_sides) {
    headings.emplace_back(name_of(side));
    if (format == UsageFormat::jsonl) headings.push_back(headings.back() + "_span");
  }
  return headings;
}

/// JSON has the text as it is, and the offsets beside it.
std::vector<io::Cell> row_of(std::vector<io::Cell> cells, const Occurrence& occurrence,
                             UsageFormat format) {
  cells.push_back({occurrence.id});
  for (const Side side : both_sides) {
    const auto [start, end] = occurrence.spans[side];
    cells.push_back(
        {format == UsageFormat::jsonl ? occurrence.text[side] : marked(occurrence, side)});
    if (format == UsageFormat::jsonl) cells.push_back({fmt::format("[{},{}]", start, end), 0});
  }
  return cells;
}

std::string_view problem_of(const Departure& departure) {
  if (departure.is_forbidden) return "forbidden";
  if (departure.is_untranslated) return "untranslated";
  return departure.found.empty() ? "missing" : "different";
}

}  // namespace

void write_renderings(const Concordance& concordance, UsageFormat format, const io::Sink& sink) {
  const std::vector<Rendering>& renderings = concordance.renderings();
  if (format != UsageFormat::text) {
    io::TableWriter table(table_format(format), sink);
    table.write_header(with_occurrence({"translation", "count"}, format));
    concordance.for_each_occurrence([&](std::size_t rank, const Occurrence& occurrence) {
      const Rendering& each = renderings[rank];
      table.write(row_of({{each.translation}, io::shown_number(std::to_string(each.count))},
                         occurrence, format));
    });
    table.finish();
    return;
  }
  const auto heading = [](const Rendering& each) {
    return fmt::format("{}\t{}\n", each.count,
                       each.translation.empty() ? "(nothing is linked to it)"
                                                : text::on_one_line(each.translation));
  };
  for (const Rendering& each : renderings) sink(heading(each));
  std::size_t headed = SIZE_MAX;
  concordance.for_each_occurrence([&](std::size_t rank, const Occurrence& occurrence) {
    if (std::exchange(headed, rank) != rank) sink("\n" + heading(renderings[rank]));
    sink(fmt::format("  {}\n{}", text::on_one_line(occurrence.id), as_text(occurrence, "    ")));
  });
}

DepartureWriter::DepartureWriter(UsageFormat format, io::Sink sink)
    : format_(format), sink_(std::move(sink)) {
  if (format == UsageFormat::text) return;
  table_.emplace(table_format(format), sink_)
      .write_header(with_occurrence({"term", "expected", "found", "problem"}, format));
}

void DepartureWriter::write(const Departure& departure) {
  const std::string expected = fmt::format("{}", fmt::join(departure.expected, " | "));
  if (table_) {
    table_->write(row_of(
        {{departure.term}, {expected}, {departure.found}, {std::string(problem_of(departure))}},
        departure.occurrence, format_));
    return;
  }
  const std::string instead = departure.is_untranslated ? "is left untranslated"
                              : departure.found.empty() ? "has no translation"
                                                        : "is \"" + departure.found + '"';
  sink_(text::on_one_line(
            fmt::format(R"({}: "{}" {}{}{})", departure.occurrence.id, departure.term, instead,
                        departure.is_forbidden ? ", which is forbidden" : "",
                        expected.empty() ? "" : "; the glossary has \"" + expected + '"')) +
        '\n' + as_text(departure.occurrence, "  "));
}

void DepartureWriter::finish() {
  if (table_) table_->finish();
}

}  // namespace interlin::aligner
