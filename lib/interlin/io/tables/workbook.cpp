#include "interlin/io/tables/workbook.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "interlin/io/file_name.hpp"
#include "interlin/io/relationships.hpp"
#include "interlin/io/tables/xlsx_cells.hpp"
#include "interlin/io/xml_parser.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::io {
namespace {

constexpr std::size_t max_part_depth = 64;
constexpr std::size_t longest_format = 255;

/// A part of a workbook. Subclasses hear its elements, and the text of its strings and values.
class PartReader : private XmlHandler {
 public:
  PartReader(const ZipArchive& archive, const std::string& part, const std::string& name)
      : parser_(archive.open(part), name, *this) {}

  bool parse_more() { return parser_.parse_more(); }
  void parse_all() { parser_.parse_all(); }

  std::function<void(std::string_view, const XmlAttributes&)> on_start = [](auto, const auto&) {};
  std::function<void(std::string_view)> on_end = [](auto) {};

  /// The element around the one that starts or ends.
  std::string_view parent() const { return open_.empty() ? "" : std::string_view(open_.back()); }
  /// All of the values and runs of text since the last call, without their phonetic guides.
  std::string take_text() { return unescape_from_xlsx(std::exchange(text_, {})); }

  [[noreturn]] void fail(std::string_view problem) const {
    throw Error(fmt::format("{}: {}", parser_.name(), problem));
  }

 private:
  void start(std::string_view element, const XmlAttributes& attributes) override {
    if (open_.size() == max_part_depth) fail("is damaged: its elements are nested too deeply");
    in_text_ = (element == "t" && parent() != "rPh") || element == "v";
    on_start(element, attributes);
    open_.emplace_back(element);
  }
  void end() override {
    const std::string element = std::move(open_.back());
    open_.pop_back();
    in_text_ = false;
    on_end(element);
  }
  void characters(std::string_view text) override {
    if (in_text_) text_ += text;
    if (text_.size() > max_row_bytes)
      fail(fmt::format("has a cell that is longer than the limit of {} bytes", max_row_bytes));
  }

  XmlParser parser_;
  std::vector<std::string> open_;
  std::string text_;
  bool in_text_ = false;
};

std::string workbook_bytes(const std::string& path) {
  std::error_code has_no_size;
  const bool is_large =
      std::filesystem::file_size(path, has_no_size) > Workbook::max_bytes && !has_no_size;
  std::string bytes = is_large ? "" : read_all(*open_bytes(path), Workbook::max_bytes);
  if (!is_large && bytes.size() <= Workbook::max_bytes) return bytes;
  throw Error(fmt::format("{}: is larger than the limit of {} MiB; split it", input_name(path),
                          Workbook::max_bytes >> 20));
}

/// From 0, for a reference such as "AB12".
std::size_t column_of(std::string_view reference) {
  std::size_t number = 0;
  for (const char letter : reference.substr(0, 4)) {
    if (letter >= 'A' && letter <= 'Z') number = 26 * number + (letter - 'A' + 1);
  }
  return number - 1;
}

}  // namespace

class Workbook::SheetRows : public RowSource {
 public:
  SheetRows(const Workbook& book, const Sheet& sheet)
      : book_(book), reader_(book.archive_, sheet.part, book.name_) {
    reader_.on_start = [this](std::string_view element, const XmlAttributes& attributes) {
      if (element == "row") begin_row(attributes);
      if (element == "c") begin_cell(attributes);
      if (element == "f") has_formula_ = true;
    };
    reader_.on_end = [this](std::string_view element) {
      if (element == "c") end_cell();
      if (element == "row" && !row_.cells.empty())
        ready_.push_back(std::exchange(row_, {{}, row_.number}));
    };
  }

  bool next(Row& row) override {
    while (ready_.empty() && reader_.parse_more()) {
    }
    if (ready_.empty()) return false;
    row = {{}, ++given_};
    if (given_ < ready_.front().number) return true;
    std::size_t bytes = 0;
    for (Stored& stored : ready_.front().cells) {
      row.cells.resize(stored.column);
      if (stored.shared) stored.cell.text = book_.strings_[*stored.shared];
      bytes += row.cells.emplace_back(std::move(stored.cell)).text.size();
      if (bytes > max_row_bytes)
        fail(given_, fmt::format("is longer than the limit of {} bytes", max_row_bytes));
    }
    ready_.pop_front();
    return true;
  }

 private:
  /// A few bytes of a sheet can stand for a long text or a far column, so rows wait in this form.
  struct Stored {
    std::size_t column = 0;
    Cell cell = {};
    std::optional<std::size_t> shared = {};
  };
  struct StoredRow {
    std::vector<Stored> cells;
    std::size_t number = 0;
  };

  void begin_row(const XmlAttributes& attributes) {
    const std::size_t number =
        text::number_in<std::size_t>(attributes["r"]).value_or(row_.number + 1);
    if (number > max_sheet_rows) fail(number, "is past the limit of a sheet; split the table");
    if (number <= row_.number) fail(number, "is out of place; save the file again");
    row_ = {{}, number};
    next_column_ = 0;
  }

  void begin_cell(const XmlAttributes& attributes) {
    const std::size_t column = attributes["r"].empty() ? next_column_ : column_of(attributes["r"]);
    if (column < next_column_ || column >= max_sheet_columns || reader_.parent() != "row")
      fail(row_.number, "has a cell out of place; save the file again");
    next_column_ = column + 1;
    type_ = attributes["t"];
    style_ = text::number_in<std::size_t>(attributes["s"]).value_or(0);
    has_formula_ = false;
    reader_.take_text();
  }

  void end_cell() {
    Stored stored{next_column_ - 1, {reader_.take_text()}};
    std::string& value = stored.cell.text;
    if (value.empty() && has_formula_ && type_ != "str") {
      fail(row_.number,
           "has a formula without its result; open the file in a spreadsheet and save it");
    }
    if (value.empty()) return;
    if (type_ == "s") {
      stored.shared = text::number_in<std::size_t>(value);
      if (stored.shared.value_or(SIZE_MAX) >= book_.strings_.size())
        fail(row_.number, "refers to a text that is missing; save the file again");
    } else if (type_ == "b") {
      value = value == "0" ? "FALSE" : "TRUE";
    } else if (const auto number = text::number_in<double>(value);
               number && std::isfinite(*number) && (type_.empty() || type_ == "n")) {
      constexpr double days_before_1904 = 1462;
      const std::string format = style_ < book_.formats_.size() ? book_.formats_[style_] : "";
      const bool is_late = book_.counts_from_1904_ && *number >= 1 && is_date_format(format);
      stored.cell = number_cell(*number + (is_late ? days_before_1904 : 0), format);
    }
    row_.cells.push_back(std::move(stored));
  }

  [[noreturn]] void fail(std::size_t row, std::string_view problem) const {
    reader_.fail(fmt::format("row {}: {}", row, problem));
  }

  const Workbook& book_;
  PartReader reader_;
  std::deque<StoredRow> ready_;
  std::size_t given_ = 0;
  StoredRow row_;
  std::size_t next_column_ = 0;
  // The cell that is open.
  std::string type_;
  std::size_t style_ = 0;
  bool has_formula_ = false;
};

Workbook::Workbook(const std::string& path)
    : name_(input_name(path)), bytes_(workbook_bytes(path)), archive_(bytes_, name_, max_bytes) {
  std::string main_part = "xl/workbook.xml";
  for (const auto& [id, related] : relationships_of("", archive_, name_)) {
    if (related.kind == "officeDocument") main_part = related.part;
  }
  const auto parts = relationships_of(main_part, archive_, name_);
  PartReader reader(archive_, main_part, name_);
  reader.on_start = [&](std::string_view element, const XmlAttributes& attributes) {
    if (element == "workbookPr" && text::is_among(attributes["date1904"], "1 true"))
      counts_from_1904_ = true;
    const auto found = element == "sheet" ? parts.find(std::string(attributes["id"])) : parts.end();
    if (found == parts.end() || found->second.kind != "worksheet") return;
    sheets_.push_back({unescape_from_xlsx(attributes["name"]), found->second.part,
                       text::is_among(attributes["state"], "hidden veryHidden")});
  };
  reader.parse_all();
  if (sheets_.empty()) reader.fail("has no sheet of cells; save it as an Excel workbook");
  for (const auto& [id, related] : parts) {
    if (related.kind == "sharedStrings" && strings_.size() == 0) read_strings(related.part);
    if (related.kind == "styles" && formats_.empty()) read_styles(related.part);
  }
}

void Workbook::read_strings(const std::string& part) {
  PartReader reader(archive_, part, name_);
  reader.on_end = [&](std::string_view element) {
    if (element == "si") strings_.push_back(reader.take_text());
  };
  reader.parse_all();
}

void Workbook::read_styles(const std::string& part) {
  constexpr std::size_t most_styles = 1 << 16;
  std::map<unsigned, std::string> own_formats;
  PartReader reader(archive_, part, name_);
  reader.on_start = [&](std::string_view element, const XmlAttributes& attributes) {
    const unsigned id = text::number_in<unsigned>(attributes["numFmtId"]).value_or(0);
    if (element == "numFmt" && reader.parent() == "numFmts" && own_formats.size() < most_styles)
      own_formats[id] = text::first_characters(attributes["formatCode"], longest_format);
    if (element != "xf" || reader.parent() != "cellXfs" || formats_.size() == most_styles) return;
    formats_.emplace_back(own_formats.contains(id) ? own_formats[id] : built_in_format(id));
  };
  reader.parse_all();
}

std::unique_ptr<RowSource> Workbook::rows_of(const Sheet& sheet) const {
  return std::make_unique<SheetRows>(*this, sheet);
}

}  // namespace interlin::io
