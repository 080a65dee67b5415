#include "interlin/text/escape.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "interlin/text/unicode.hpp"

namespace interlin::text {
namespace {

bool breaks_line(char32_t character) {
  return character < ' ' || character == U'\u0085' || character == U'\u2028' ||
         character == U'\u2029';
}

}  // namespace

void append_json_string(std::string& json, std::string_view text) {
  const auto holds = [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  const bool has_line_separator =
      !is_ascii(text) && (holds("\u0085") || holds("\u2028") || holds("\u2029"));
  const auto is_special = [](unsigned char byte) {
    return byte < ' ' || byte == '"' || byte == '\\';
  };
  if (has_line_separator || std::ranges::any_of(text, is_special)) {
    json += nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/has_line_separator);
  } else {
    json.append("\"").append(text).append("\"");
  }
}

bool could_be_formula(std::string_view cell) {
  const std::size_t first = cell.find_first_not_of(' ');
  return first != std::string_view::npos && cell.find_first_of("=+-@") == first;
}

void append_csv_cell(std::string& line, std::string_view cell) {
  const bool quoted = cell.find_first_of("\",;\t\r\n") != std::string_view::npos;
  if (quoted) line += '"';
  if (could_be_formula(cell)) line += '\'';
  for (const char byte : cell) line.append(byte == '"' ? 2 : 1, byte);
  if (quoted) line += '"';
}

void append_tsv_cell(std::string& line, std::string_view cell) {
  // Spreadsheets open TSV too, and there a space keeps these from starting a formula or a quote.
  if (could_be_formula(cell) || cell.starts_with('"')) line += ' ';
  line += cell;
}

std::string escape_xml(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const char32_t character = next_character(text, at);
    if (character == '&') {
      escaped += "&amp;";
    } else if (character == '<') {
      escaped += "&lt;";
    } else if (character == '>') {
      escaped += "&gt;";
    } else if (character == '"') {
      escaped += "&quot;";
    } else if ((character < ' ' && character != '\t' && character != '\n') ||
               character == U'\uFFFE' || character == U'\uFFFF') {
      escaped += "\uFFFD";
    } else {
      escaped += text.substr(start, at - start);
    }
  }
  return escaped;
}

void append_on_one_line(std::string& line, std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte >= ' ' && byte <= '~'; })) {
    line += text;
    return;
  }
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const bool breaks = breaks_line(next_character(text, at));
    line += breaks ? " " : text.substr(start, at - start);
  }
}

std::string on_one_line(std::string_view text) {
  std::string line;
  append_on_one_line(line, text);
  return line;
}

}  // namespace interlin::text
