#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace interlin::io {

/// What settles a table that leaves doubt.
struct TableChoice {
  /// In a workbook. Empty: the only one that has rows.
  std::string sheet = {};
  /// The row of the headings, from 1, or 0 if there are none. None: as the first rows show.
  std::optional<std::size_t> header = {};
};

}  // namespace interlin::io
