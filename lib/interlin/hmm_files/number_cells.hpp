#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/csv_rows.hpp"

// Numbers as spreadsheets write them: 1298.5, 1298,5, 1,298.5, 1.298,5 or 1 298,5.

namespace interlin::hmm_files {

/// NaN for a cell that is empty or says that its value is missing; nothing for text. The mark in
/// such as `1,298` is decimal, unless it is one of the `grouping` marks.
std::optional<double> read_number(std::string_view cell, std::string_view grouping = {});

/// For each column, those of the comma and the point that part its thousands, as far as the rows
/// from `first` on show.
std::vector<std::string> grouping_marks(const std::deque<io::CsvRow>& rows, std::size_t first,
                                        std::size_t columns, char delimiter);

}  // namespace interlin::hmm_files
