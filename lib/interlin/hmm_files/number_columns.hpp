#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "interlin/io/tables/table_reader.hpp"

// What a table's first rows and its columns are, in a table of measurements.

namespace interlin::hmm_files {

/// Finds the header, and the row of units under it, which `is_header_given` leaves no doubt about.
/// Throws Error if there are no numbers.
void find_header_of_numbers(io::TableReader& table, bool is_header_given);

/// What a column holds in the rows that have been read ahead.
struct Contents {
  std::size_t numbers = 0;
  std::size_t texts = 0;
  /// Those of the texts that start with a digit, as dates do.
  std::size_t dates = 0;
};
Contents contents_of(const io::TableReader& table, std::size_t column);

enum class Trend {
  measurement,
  /// A time, or a row's number.
  clock,
  /// It only rises, which a measurement may do too.
  rising,
  /// Whole numbers that never fall, as the ids of sequences do.
  ids
};

/// Judges a whole column by its `heading`, which may be empty, and by its values that are not NaN.
Trend trend_of(std::string_view heading, std::span<const double> values);

}  // namespace interlin::hmm_files
