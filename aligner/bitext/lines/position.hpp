#pragma once

#include <string>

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

}  // namespace interlin::aligner
