#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "interlin/io/line_reader.hpp"

namespace interlin::aligner {

/// How far an input has been read.
struct Position {
  std::string input;
  std::string place;
};

Position position_of(const io::LineReader& lines);

/// Throws the Error for two inputs that should match line by line, of which `shorter` has ended.
[[noreturn]] void fail_unequal_lengths(const Position& shorter, const Position& longer);

/// What stands between the two sides when one file holds both.
enum class PairSeparator { bars, tab };

inline constexpr std::string_view bars = "|||";

struct PairOptions {
  PairSeparator separator = PairSeparator::bars;
  /// The source's and the target's tab-separated column, from 0. None: there must be just two.
  std::optional<std::array<std::size_t, 2>> columns = {};
  io::LineOptions lines = {};
};

/// A sentence and its translation, as they stand. A `|||` takes one space on each side along.
struct LinePair {
  std::string_view source;
  std::string_view target;
};

/// The pairs of one file, or of two line-parallel files. Every line is a pair, so a blank line is
/// one with two empty sides. Quotes are ordinary text.
class PairReader {
 public:
  /// `paths` holds one path or two.
  explicit PairReader(std::span<const std::string> paths, const PairOptions& options = {});

  /// Gives the next pair, valid until the next call, or returns false at the end. After a BadLine
  /// the next call gives the next pair. Files of different lengths are an Error.
  bool next(LinePair& pair);

  /// Whether `next` would wait for another program to write.
  bool would_block();

  /// The number of the last line given, from 1.
  std::size_t line_number() const { return first_.line_number(); }
  /// The readers of the two sides, which for one file are the same.
  const io::LineReader& source_lines() const { return first_; }
  const io::LineReader& target_lines() const { return second_ ? *second_ : first_; }

 private:
  bool next_of_two_files(LinePair& pair);
  LinePair split_at_bars(std::string_view line) const;
  LinePair split_at_tabs(std::string_view line) const;

  io::LineReader first_;
  std::optional<io::LineReader> second_;
  PairSeparator separator_;
  std::optional<std::array<std::size_t, 2>> columns_;
};

/// Whether `text` has a `|||` that would be read as a separator.
bool holds_spaced_bars(std::string_view text);

}  // namespace interlin::aligner
