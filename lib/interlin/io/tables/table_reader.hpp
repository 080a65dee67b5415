#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/tables/choice.hpp"
#include "interlin/io/tables/row.hpp"

namespace interlin::io {

class Workbook;

/// Whether a path's extension is that of an Excel workbook.
bool is_workbook(std::string_view path);

/// The column whose heading is this name, in any letter case.
std::optional<std::size_t> find_heading(std::span<const std::string_view> headings,
                                        std::string_view name);

/// What a row near the top of a table seems to be, to someone who knows what the table is for.
enum class Look {
  data,
  /// Data, or a title of several cells if a header follows closely.
  data_or_title,
  title,
  /// As likely the header as data.
  doubtful,
  header,
  /// A header that no other can follow.
  sure_header,
  /// It belongs to the header above it.
  units
};

/// A table as people save it, in CSV or XLSX. It finds the header, refuses what is in doubt with
/// the setting that settles it, and gives every row, so that the caller can account for each.
class TableReader {
 public:
  struct Options {
    bool is_workbook = false;
    std::string encoding = {};
    TableChoice choice = {};
    /// Those that text may have. Where they suit it equally, the first is taken.
    std::string_view separators = "\t;,";
    /// What the names of the choice's settings start with.
    std::string setting_prefix = {};
  };

  TableReader(const std::string& path, Options options);
  ~TableReader();

  /// Gives the first rows their roles. `look(row)` is asked about those that are not blank, from
  /// the top, and may consult `header()`. Call this once, before `next`.
  void find_header(const std::function<Look(const Row&)>& look);

  /// Replaces `row` with the next one, of any role, or returns false at the end.
  bool next(Row& row);
  /// The rows that `next` has still to give and that have been read: at first, a few hundred.
  const std::deque<Row>& ahead() const { return ahead_; }

  /// Without cells if there is none.
  const Row& header() const { return header_; }
  bool has_header() const { return !header_.cells.empty(); }
  std::size_t width() const { return width_; }
  /// Throws BadLine, which ends in the `remedy`, if separators inside its cells may have made a
  /// row of data wider than the table.
  void require_fit(const Row& row, std::string_view remedy) const;

  std::optional<std::size_t> column_headed(std::string_view name) const;
  /// By its heading, or else by its number from 1.
  std::optional<std::size_t> column_named(std::string_view name) const;
  /// For messages: "3 (notes)", with the first cell where there is no heading.
  std::string describe_column(std::size_t column) const;
  /// Throws an Error that says the `problem`, and lists the columns.
  [[noreturn]] void fail_with_columns(std::string_view problem) const;

  /// A line for each sheet and leading row that is not read as data.
  const std::vector<std::string>& notes() const { return notes_; }

  const std::string& name() const { return name_; }
  /// 0 in a workbook, and in text of one column.
  char separator() const { return separator_; }
  /// The bytes before the first row that a copy needs.
  const std::string& prologue() const { return prologue_; }

 private:
  void open_sheet();
  /// 0 is none.
  void take_header(std::size_t number);
  void seek_header(const std::function<Look(const Row&)>& look);
  void measure_width();
  std::string setting_for(std::string_view name, std::string_view value = {}) const;

  std::string name_;
  Options options_;
  std::unique_ptr<Workbook> workbook_;
  std::unique_ptr<RowSource> rows_;
  std::deque<Row> ahead_;
  char separator_ = 0;
  std::string prologue_;
  Row header_;
  /// The header, or else the first row of data.
  Row labels_;
  std::size_t width_ = 0;
  std::vector<std::string> notes_;
};

/// The start of a row on one line, for messages.
std::string excerpt_of(const Row& row);

}  // namespace interlin::io
