#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "interlin/hmm_files/number_cells.hpp"

namespace interlin::hmm_files {

/// Finds out from all of a table's numbers whether `1,298` is more than a thousand.
class Thousands {
 public:
  Thousands(std::size_t columns, char delimiter) : columns_(columns), delimiter_(delimiter) {}

  /// Hears the cells row by row.
  void add(const NumberCell& cell);

  /// Corrects one column of `values`, which are those cells'. Returns false if nothing tells how.
  bool settle(std::size_t column, std::span<double> values) const;

 private:
  struct Column {
    std::string decimal_marks;
    double least_doubtful = HUGE_VAL;
    double greatest_unmarked = 0;
  };
  enum class Reading { decimal, thousands, unknown };

  Reading reading_of(char mark, const Column& column) const;

  std::vector<Column> columns_;
  char delimiter_;
  std::string decimal_marks_;
  /// One for each cell.
  std::vector<char> doubtful_marks_;
};

}  // namespace interlin::hmm_files
