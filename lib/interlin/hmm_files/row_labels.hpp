#pragma once

#include <string_view>

// How spreadsheets label the rows that are worked out from others.

namespace interlin::hmm_files {

/// "Total", "Grand Total" or "2024 Total".
bool names_a_sum(std::string_view label);

/// "Average", "Std. Dev." or "75%".
bool names_a_statistic(std::string_view label);

}  // namespace interlin::hmm_files
