#include "aligner/terms/usage_writer.hpp"

#include <string>
#include <vector>

#include <fmt/format.h>

#include "aligner/formats/record.hpp"
#include "aligner/formats/table_writer.hpp"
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
  return text::on_one_line(line);
}

std::string as_text(const Occurrence& occurrence, std::string_view indent) {
  return fmt::format("{0}{1}\n{0}{2}\n", indent, marked(occurrence, Side::source),
                     marked(occurrence, Side::target));
}

/// JSON has the text as it is, and the offsets beside it.
std::vector<Cell> row_of(std::vector<Cell> cells, const Occurrence& occurrence,
                         const TableWriter& table) {
  cells.push_back({"id", occurrence.id});
  for (const Side side : both_sides) {
    cells.push_back(
        {name_of(side), table.is_json() ? occurrence.text[side] : marked(occurrence, side)});
    if (!table.is_json()) continue;
    cells.push_back(
        {side == Side::source ? "source_span" : "target_span",
         fmt::format("[{},{}]", occurrence.spans[side].first, occurrence.spans[side].second),
         true});
  }
  return cells;
}

TableWriter::Format table_format(UsageFormat format) {
  using enum TableWriter::Format;
  return format == UsageFormat::csv ? csv : format == UsageFormat::tsv ? tsv : jsonl;
}

std::string_view problem_of(const Departure& departure) {
  if (departure.is_untranslated) return "untranslated";
  return departure.found.empty() ? "missing" : "different";
}

}  // namespace

void write_renderings(std::span<const Rendering> renderings, UsageFormat format,
                      const io::Sink& sink) {
  if (format != UsageFormat::text) {
    TableWriter table(table_format(format), sink);
    const auto row = [&](const Rendering& each, const Occurrence& occurrence) {
      return row_of(
          {{"translation", each.translation}, {"count", std::to_string(each.count), true}},
          occurrence, table);
    };
    table.write_header(row({}, {}));
    for (const Rendering& each : renderings) {
      for (const Occurrence& occurrence : each.occurrences) table.write(row(each, occurrence));
    }
    return;
  }
  const auto heading = [](const Rendering& each) {
    return fmt::format("{}\t{}\n", each.count,
                       each.translation.empty() ? "(nothing is linked to it)"
                                                : text::on_one_line(each.translation));
  };
  for (const Rendering& each : renderings) sink(heading(each));
  for (const Rendering& each : renderings) {
    if (!each.occurrences.empty()) sink("\n" + heading(each));
    for (const Occurrence& occurrence : each.occurrences) {
      sink(fmt::format("  {}\n{}", text::on_one_line(occurrence.id), as_text(occurrence, "    ")));
    }
  }
}

void write_departures(std::span<const Departure> departures, UsageFormat format,
                      const io::Sink& sink) {
  const auto expected = [](const Departure& each) {
    return fmt::format("{}", fmt::join(each.expected, " | "));
  };
  if (format != UsageFormat::text) {
    TableWriter table(table_format(format), sink);
    const auto row = [&](const Departure& each) {
      return row_of({{"term", each.term},
                     {"expected", expected(each)},
                     {"found", each.found},
                     {"problem", std::string(problem_of(each))}},
                    each.occurrence, table);
    };
    table.write_header(row({}));
    for (const Departure& each : departures) table.write(row(each));
    return;
  }
  for (const Departure& each : departures) {
    const std::string instead = each.is_untranslated ? "is left untranslated"
                                : each.found.empty() ? "has no translation"
                                                     : "is \"" + each.found + '"';
    sink(text::on_one_line(fmt::format(R"({}: "{}" {}; the glossary has "{}")", each.occurrence.id,
                                       each.term, instead, expected(each))) +
         '\n' + as_text(each.occurrence, "  "));
  }
}

}  // namespace interlin::aligner
