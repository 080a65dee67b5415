#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "interlin/options/option.hpp"

namespace interlin::io {

/// What settles a table that leaves doubt.
struct TableChoice {
  /// In a workbook. Empty: the only one that has rows.
  std::string sheet = {};
  /// The row of the headings, from 1, or 0 if there are none. None: as the first rows show.
  std::optional<std::size_t> header = {};
};

/// Each name follows the `prefix`, and each help the `lead`.
inline OptionTable table_of(TableChoice& choice, const std::string& prefix = {},
                            const std::string& lead = {}) {
  return {option::text(prefix + "sheet", "NAME", choice.sheet,
                       lead + "the sheet to read, in a workbook that has several"),
          option::integer(prefix + "header", "ROW", choice.header, {0, 1 << 20},
                          lead + "the row of a table's headings, or 0 if it has none")};
}

}  // namespace interlin::io
