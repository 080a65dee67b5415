#include "aligner/cleaning/verdicts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/io/tables/table_reader.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// A spreadsheet may change the white space at the ends of a cell, its line ends and how its
/// accents are encoded.
std::pair<std::string, std::string> key_of_pair(std::string_view source, std::string_view target) {
  std::pair<std::string, std::string> key(text::normalise(text::trim(source)),
                                          text::normalise(text::trim(target)));
  std::erase(key.first, '\r');
  std::erase(key.second, '\r');
  return key;
}

}  // namespace

Verdicts::Verdicts(const std::string& path) {
  if (path.empty()) return;
  io::TableReader table(path, {.is_workbook = io::is_workbook(path)});
  name_ = table.name();
  table.find_header([](const io::Row& row) {
    const auto is_heading = [](const io::Cell& cell) {
      return text::fold_case(text::trim(cell.text)) == "verdict";
    };
    return std::ranges::any_of(row.cells, is_heading) ? io::Look::sure_header
                                                      : io::Look::data_or_title;
  });
  const auto source = table.column_headed("source");
  const auto target = table.column_headed("target");
  const auto verdict = table.column_headed("verdict");
  if (!source || !target || !verdict)
    table.fail_with_columns("needs the headings source, target and verdict");
  for (io::Row row; table.next(row);) {
    const std::string word = text::fold_case(row.trimmed(*verdict));
    if (row.role != io::Row::Role::data || word.empty()) continue;
    if (!text::is_among(word, "accept accepted reject rejected"))
      throw io::BadLine(
          name_, row.place(),
          fmt::format("found the verdict '{}'; write accept or reject", text::excerpt(word)));
    by_text_[key_of_pair(row.text(*source), row.text(*target))].is_accepted =
        word.starts_with("accept");
  }
  if (by_text_.empty()) throw Error(name_ + ": holds no verdicts");
}

std::optional<bool> Verdicts::accepts(const Segment& pair) const {
  if (by_text_.empty()) return {};
  const auto found = by_text_.find(key_of_pair(pair.text.source, pair.text.target));
  if (found == by_text_.end()) return {};
  found->second.is_met = true;
  return found->second.is_accepted;
}

void Verdicts::report(Progress& progress) const {
  if (by_text_.empty()) return;
  const std::size_t met =
      std::ranges::count_if(by_text_, [](const auto& each) { return each.second.is_met.load(); });
  if (met == 0)
    throw Error(name_ + ": the bitext has none of its pairs; give the bitext that was reviewed");
  const std::string line =
      fmt::format("verdicts: {}; found in the bitext: {}", by_text_.size(), met);
  met < by_text_.size() ? progress.warn(line) : progress.note(line);
}

}  // namespace interlin::aligner
