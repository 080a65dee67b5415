#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "interlin/aligner/side.hpp"
#include "interlin/io/csv_rows.hpp"

namespace interlin::aligner {

/// Where a spreadsheet's pairs are. Columns count from 0.
struct CsvLayout {
  /// How many of the rows are titles and the header.
  std::size_t leading_rows = 0;
  std::size_t width = 0;
  std::size_t source = 0;
  std::size_t target = 0;
  /// As the headings name them, or empty.
  BySide<std::string> languages = {};
  /// The column that marks unconfirmed translations, as Translate Toolkit and Weblate write it.
  std::optional<std::size_t> fuzzy = {};
  std::optional<std::size_t> status = {};
};

/// Finds the header and the two columns from the first rows. `source` and `target` are a heading,
/// a language or a number from 1, or empty for what the table leaves no doubt about. Otherwise
/// throws an Error that lists the choices.
CsvLayout find_layout(const io::CsvRows& rows, std::string_view source, std::string_view target);

/// The same for a table that goes with a bitext in these languages, which may be unknown. Throws
/// Error if its headings name others.
CsvLayout find_layout_for(const io::CsvRows& rows, const BySide<std::string>& languages);

/// Gives a row the table's width. Throws BadLine if it is wider.
void fit_to(const CsvLayout& layout, const std::string& file, io::CsvRow& row);

/// Whether such a row is marked as unconfirmed.
bool is_fuzzy(const CsvLayout& layout, const io::CsvRow& row);

}  // namespace interlin::aligner
