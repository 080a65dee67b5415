#pragma once

#include <memory>
#include <string>
#include <vector>

#include "interlin/io/tables/row.hpp"
#include "interlin/io/zip_archive.hpp"
#include "interlin/text/string_list.hpp"

namespace interlin::io {

/// An XLSX file. It and its shared strings are held in memory, and a sheet's rows stream.
class Workbook {
 public:
  /// For the file, and for each of its parts once unpacked.
  static constexpr std::size_t max_bytes = std::size_t{1} << 30;

  struct Sheet {
    std::string name;
    std::string part;
    bool is_hidden = false;
  };

  explicit Workbook(const std::string& path);

  const std::vector<Sheet>& sheets() const { return sheets_; }
  /// The workbook must outlive them. A formula gives the result that was saved with it.
  std::unique_ptr<RowSource> rows_of(const Sheet& sheet) const;

 private:
  class SheetRows;

  void read_strings(const std::string& part);
  void read_styles(const std::string& part);

  std::string name_;
  std::string bytes_;
  ZipArchive archive_;
  std::vector<Sheet> sheets_;
  text::StringList strings_;
  /// For each style, its format of numbers.
  std::vector<std::string> formats_;
  bool counts_from_1904_ = false;
};

}  // namespace interlin::io
