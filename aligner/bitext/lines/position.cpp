#include "aligner/bitext/lines/position.hpp"

#include <fmt/core.h>

namespace interlin::aligner {

Position position_of(const io::LineReader& lines) {
  return {lines.name(), fmt::format("line {}", lines.line_number())};
}

void fail_unequal_lengths(const Position& shorter, const Position& longer) {
  throw Error(
      fmt::format("{}: {}: has no partner, because {} ends after {}; the two files must have the "
                  "same number of lines, so look for a line that was lost or split",
                  longer.input, longer.place, shorter.input, shorter.place));
}

}  // namespace interlin::aligner
