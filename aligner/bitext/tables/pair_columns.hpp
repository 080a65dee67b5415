#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "aligner/bitext/segment.hpp"
#include "interlin/io/tables/table_reader.hpp"

namespace interlin::aligner {

/// Where a table's pairs are. Columns count from 0.
struct PairColumns {
  BySide<std::size_t> sides = {};
  /// As the headings name them, or empty.
  BySide<std::string> languages = {};
  /// The column that marks unconfirmed translations, as Translate Toolkit and Weblate write it.
  std::optional<std::size_t> fuzzy = {};
  /// A term base's status of the target.
  std::optional<std::size_t> status = {};
  /// Those that `convert` writes.
  std::optional<std::size_t> id = {};
  std::optional<std::size_t> state = {};
  std::optional<std::size_t> codes = {};

  /// What a row's columns say of its pair.
  State state_of(const io::Row& row) const;
};

/// Finds the table's header and its two columns. Each of the `wanted` is a heading, a language or
/// a number from 1, or empty for what the table leaves no doubt about. Throws an Error that lists
/// the choices.
PairColumns find_pair_columns(io::TableReader& table, const BySide<std::string>& wanted);

/// The same for a table that goes with a bitext in these languages, which may be unknown. Throws
/// Error if its headings name others. Tab-separated text without a header starts with its pairs.
PairColumns find_glossary_columns(io::TableReader& table, const BySide<std::string>& languages);

/// Follows a table's rows, to name the columns that hold something and are not read.
class UnreadColumns {
 public:
  void add(const io::Row& row);
  /// The table's own notes, and a line about those.
  std::vector<std::string> notes(const io::TableReader& table, const PairColumns& read) const;

 private:
  std::vector<bool> is_filled_;
};

inline constexpr std::string_view wide_row_remedy =
    "put quotation marks around a cell that holds the separator";

}  // namespace interlin::aligner
