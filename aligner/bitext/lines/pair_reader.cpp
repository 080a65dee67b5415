#include "aligner/bitext/lines/pair_reader.hpp"

#include <algorithm>
#include <exception>

#include <fmt/format.h>

namespace interlin::aligner {
namespace {

bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

std::string_view strip(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

/// Where the next `|||` that is a token by itself starts.
std::size_t find_spaced_bars(std::string_view line, std::size_t from) {
  for (std::size_t at = line.find(bars, from); at != std::string_view::npos;
       at = line.find(bars, at + 1)) {
    const std::size_t end = at + bars.size();
    if ((at == 0 || is_blank(line[at - 1])) && (end == line.size() || is_blank(line[end]))) {
      return at;
    }
  }
  return std::string_view::npos;
}

/// Reads a line, and keeps a BadLine for later so that the other file can keep in step.
bool next_deferring(io::LineReader& reader, std::string_view& line, std::exception_ptr& problem) {
  try {
    return reader.next(line);
  } catch (const io::BadLine&) {
    if (!problem) problem = std::current_exception();
    return true;
  }
}

}  // namespace

Position position_of(const io::LineReader& lines) {
  return {lines.name(), fmt::format("line {}", lines.line_number())};
}

void fail_unequal_lengths(const Position& shorter, const Position& longer) {
  throw Error(
      fmt::format("{}: {}: has no partner, because {} ends after {}; the two files must have the "
                  "same number of lines, so look for a line that was lost or split",
                  longer.input, longer.place, shorter.input, shorter.place));
}

PairReader::PairReader(std::span<const std::string> paths, const PairOptions& options)
    : first_(paths.front(), options.lines),
      separator_(options.separator),
      columns_(options.columns) {
  if (paths.size() > 1) second_.emplace(paths[1], options.lines);
}

bool PairReader::next(LinePair& pair) {
  if (second_) return next_of_two_files(pair);
  std::string_view line;
  if (!first_.next(line)) return false;
  if (strip(line).empty() &&
      (separator_ == PairSeparator::bars || columns_ || std::ranges::count(line, '\t') != 1)) {
    pair = {};
  } else {
    pair = separator_ == PairSeparator::bars ? split_at_bars(line) : split_at_tabs(line);
  }
  return true;
}

bool PairReader::would_block() {
  return first_.would_block() || (second_ && second_->would_block());
}

bool PairReader::next_of_two_files(LinePair& pair) {
  io::LineReader& second = second_.value();  // NOLINT(bugprone-unchecked-optional-access)
  std::exception_ptr problem;
  const bool has_source = next_deferring(first_, pair.source, problem);
  const bool has_target = next_deferring(second, pair.target, problem);
  if (has_source && !has_target) fail_unequal_lengths(position_of(second), position_of(first_));
  if (has_target && !has_source) fail_unequal_lengths(position_of(first_), position_of(second));
  if (problem) std::rethrow_exception(problem);
  return has_source;
}

LinePair PairReader::split_at_bars(std::string_view line) const {
  const std::size_t spaced = find_spaced_bars(line, 0);
  const std::size_t at = spaced == std::string_view::npos ? line.find(bars) : spaced;
  if (at == std::string_view::npos) {
    first_.fail(line.find('\t') == std::string_view::npos
                    ? "found no separator; write 'source ||| target', give the other side as a "
                      "second file, or name the file's format with " +
                          setting("bitext_format")
                    : "found a tab but no '|||' separator; for tab-separated columns, pass " +
                          setting("bitext_format", "tsv"));
  }
  if ((spaced == std::string_view::npos
           ? line.find(bars, at + 1)
           : find_spaced_bars(line, at + 1)) != std::string_view::npos) {
    first_.fail(
        "found two '|||' separators, so it is not clear where the target starts; remove one, or "
        "give the sides as two files");
  }
  LinePair pair{line.substr(0, at), line.substr(at + bars.size())};
  if (!pair.source.empty() && is_blank(pair.source.back())) pair.source.remove_suffix(1);
  if (!pair.target.empty() && is_blank(pair.target.front())) pair.target.remove_prefix(1);
  return pair;
}

LinePair PairReader::split_at_tabs(std::string_view line) const {
  const auto [source, target] = columns_.value_or(std::array<std::size_t, 2>{0, 1});
  LinePair pair;
  std::size_t column = 0;
  for (std::size_t start = 0; start <= line.size(); ++column) {
    const std::size_t end = std::min(line.find('\t', start), line.size());
    const std::string_view cell = line.substr(start, end - start);
    if (column == source) pair.source = cell;
    if (column == target) pair.target = cell;
    if (!columns_ && column > 1 && !strip(cell).empty()) {
      first_.fail(fmt::format(
          "found {} tab-separated columns where two were expected; remove the extra tabs, or "
          "choose two columns by number",
          std::ranges::count(line, '\t') + 1));
    }
    start = end + 1;
  }
  if (column == 1) {
    first_.fail(
        "found no tab separator; put one between the source and the target, or name the file's "
        "format with " +
        setting("bitext_format"));
  }
  if (column <= std::max(source, target)) {
    first_.fail(fmt::format("found {} columns, but column {} was chosen; choose another", column,
                            std::max(source, target) + 1));
  }
  return pair;
}

bool holds_spaced_bars(std::string_view text) {
  return find_spaced_bars(text, 0) != std::string_view::npos;
}

}  // namespace interlin::aligner
