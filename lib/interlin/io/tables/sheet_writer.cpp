#include "interlin/io/tables/sheet_writer.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/tables/xlsx_cells.hpp"
#include "interlin/io/zip_writer.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::io {
namespace {

constexpr std::size_t widest_column = 60;
constexpr std::size_t max_cell_characters = 32'767;
constexpr std::size_t first_own_format = 164;

constexpr std::string_view schemas = "http://schemas.openxmlformats.org";

/// A part of the package, whose root is in the namespace `space`.
std::string part_start(std::string_view root, std::string_view space) {
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n<{} xmlns=\"{}/{}\">", root,
      schemas, space);
}
std::string part(std::string_view root, std::string_view space, std::string_view content) {
  return fmt::format("{}{}</{}>", part_start(root, space), content, root);
}
constexpr std::string_view sheet_space = "spreadsheetml/2006/main";

std::string content_type(std::string_view path, std::string_view kind) {
  return fmt::format(
      R"(<Override PartName="/xl/{}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
      path, kind);
}

std::string relationship(int id, std::string_view kind, std::string_view target) {
  return fmt::format(
      R"(<Relationship Id="rId{3}" Type="{0}/officeDocument/2006/relationships/{1}" Target="{2}"/>)",
      schemas, kind, target, id);
}

/// A, B, ..., Z, AA, ...
std::string letters_of_column(std::size_t index) {
  const char last = static_cast<char>('A' + index % 26);
  return index < 26 ? std::string(1, last) : letters_of_column(index / 26 - 1) + last;
}

}  // namespace

bool fits_a_cell(std::string_view text) {
  if (text.size() < max_cell_characters / 7) return true;
  // Excel counts UTF-16 units, and some programs count the characters of escapes too.
  const auto is_astral = [](unsigned char byte) { return byte >= 0xF0; };
  return text::count_characters(escape_for_xlsx(text)) + std::ranges::count_if(text, is_astral) <=
         max_cell_characters;
}

void SheetWriter::write(std::span<const Cell> cells, bool is_header) {
  const auto is_too_long = [](const Cell& cell) { return !fits_a_cell(cell.text); };
  if (row_count_ == max_sheet_rows || cells.size() > max_sheet_columns ||
      std::ranges::any_of(cells, is_too_long)) {
    throw Error(
        fmt::format("row {} does not fit a workbook, which holds {} rows of {} cells of {} "
                    "characters; write CSV instead",
                    row_count_ + 1, max_sheet_rows, max_sheet_columns, max_cell_characters));
  }
  ++row_count_;
  if (is_header) frozen_rows_ = row_count_;
  widths_.resize(std::max(widths_.size(), cells.size()));
  const auto out = std::back_inserter(pending_);
  fmt::format_to(out, R"(<row r="{}">)", row_count_);
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const Cell& cell = cells[column];
    widths_[column] = std::max(
        widths_[column], text::display_width(text::first_characters(cell.text, widest_column)));
    fmt::format_to(out, R"(<c r="{}{}" s="{}")", letters_of_column(column), row_count_,
                   style_of(cell, is_header));
    if (cell.number && std::isfinite(*cell.number)) {
      fmt::format_to(out, "><v>{}</v></c>", *cell.number);
    } else if (cell.text.empty()) {
      pending_ += "/>";
    } else {
      fmt::format_to(out, R"( t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>)",
                     text::escape_xml(escape_for_xlsx(cell.text)));
    }
  }
  pending_ += "</row>";
  if (pending_.size() < 1 << 16) return;
  rows_.write(pending_);
  pending_.clear();
}

std::size_t SheetWriter::style_of(const Cell& cell, bool is_header) {
  const Style style{cell.number ? cell.format : "@", is_header};
  const std::size_t index = std::ranges::find(styles_, style) - styles_.begin();
  if (index == styles_.size()) styles_.push_back(style);
  return index;
}

std::string SheetWriter::styles() const {
  constexpr std::size_t text_format = 49;
  std::string formats;
  std::string cells;
  for (std::size_t index = 0; index < styles_.size(); ++index) {
    const auto& [format, is_bold] = styles_[index];
    const bool is_text = format == "@";
    std::size_t id = is_text ? text_format : 0;
    if (!is_text && !format.empty()) {
      id = first_own_format + index;
      formats += fmt::format(R"(<numFmt numFmtId="{}" formatCode="{}"/>)", id,
                             text::escape_xml(format, true));
    }
    cells += fmt::format(
        R"(<xf numFmtId="{}" fontId="{:d}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" )"
        R"(applyFont="1" applyAlignment="1"><alignment vertical="top" wrapText="{:d}"/></xf>)",
        id, is_bold, is_text);
  }
  return fmt::format(
      R"({0}<fonts count="2"><font>{1}</font><font><b/>{1}</font></fonts><fills count="2">)"
      R"(<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>)"
      R"(</fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>)"
      R"(<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)"
      R"(<cellXfs count="{2}">{3}</cellXfs><cellStyles count="1">)"
      R"(<cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)",
      formats.empty() ? "" : "<numFmts>" + formats + "</numFmts>",
      R"(<sz val="11"/><name val="Calibri"/><family val="2"/>)", styles_.size(), cells);
}

std::string SheetWriter::sheet_start() const {
  std::string start = part_start("worksheet", sheet_space);
  if (widths_.empty()) return start + "<sheetData>";
  start += fmt::format(R"(<dimension ref="A1:{}{}"/>)", letters_of_column(widths_.size() - 1),
                       row_count_);
  if (frozen_rows_ > 0) {
    start += fmt::format(
        R"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="{}" topLeftCell="A{}" )"
        R"(activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>)",
        frozen_rows_, frozen_rows_ + 1);
  }
  start += "<cols>";
  for (std::size_t column = 0; column < widths_.size(); ++column) {
    start += fmt::format(R"(<col min="{0}" max="{0}" width="{1}.7" customWidth="1"/>)", column + 1,
                         std::min(widths_[column], widest_column) + 3);
  }
  return start + "</cols><sheetData>";
}

void SheetWriter::finish(const Sink& sink) {
  constexpr std::string_view links = "package/2006/relationships";
  ZipWriter package;
  package.add(
      "[Content_Types].xml",
      part(
          "Types", "package/2006/content-types",
          R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
          R"(<Default Extension="xml" ContentType="application/xml"/>)" +
              content_type("workbook.xml", "sheet.main") + content_type("styles.xml", "styles") +
              content_type("worksheets/sheet1.xml", "worksheet")));
  package.add("_rels/.rels",
              part("Relationships", links, relationship(1, "officeDocument", "xl/workbook.xml")));
  package.add("xl/_rels/workbook.xml.rels",
              part("Relationships", links,
                   relationship(1, "worksheet", "worksheets/sheet1.xml") +
                       relationship(2, "styles", "styles.xml")));
  package.add(
      "xl/workbook.xml",
      part("workbook", sheet_space,
           fmt::format(
               R"(<bookViews><workbookView/></bookViews><sheets><sheet name="Sheet1" sheetId="1" )"
               R"(xmlns:r="{}/officeDocument/2006/relationships" r:id="rId1"/></sheets>)",
               schemas)));
  package.add("xl/styles.xml", part("styleSheet", sheet_space, styles()));

  TemporaryFile sheet;
  sheet.write(sheet_start());
  rows_.copy_to([&](std::string_view bytes) { sheet.write(bytes); });
  sheet.write(pending_ + "</sheetData></worksheet>");
  package.add_file("xl/worksheets/sheet1.xml", sheet.path());
  package.finish(sink);
}

}  // namespace interlin::io
