#include "interlin/text/escape.hpp"

#include <algorithm>

#include <fmt/format.h>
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
  bool has_special = false;
  bool has_wide = false;
  for (const unsigned char byte : text) {
    has_special |= byte < ' ' || byte == '"' || byte == '\\';
    has_wide |= byte > 0x7F;
  }
  const auto holds = [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  const bool has_line_separator =
      has_wide && (holds("\u0085") || holds("\u2028") || holds("\u2029"));
  if (has_line_separator || has_special) {
    json += nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/has_line_separator);
  } else {
    ((json += '"') += text) += '"';
  }
}

std::string escape_invalid_bytes(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    constexpr std::size_t longest_character = 4;
    std::size_t size = 1;
    while (size <= longest_character && !is_valid_utf8(bytes.substr(0, size))) ++size;
    const bool is_valid = size <= longest_character && bytes.front() != '\0';
    is_valid ? text += bytes.substr(0, size)
             : text += fmt::format("\\x{:02X}", static_cast<unsigned char>(bytes.front()));
    bytes.remove_prefix(is_valid ? size : 1);
  }
  return text;
}

bool can_be_in_xml(std::string_view text) {
  const auto is_forbidden = [](unsigned char byte) {
    return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
  };
  return std::ranges::none_of(text, is_forbidden) &&
         text.find("\uFFFE") == std::string_view::npos &&
         text.find("\uFFFF") == std::string_view::npos;
}

std::string escape_xml(std::string_view text, bool is_attribute) {
  std::string escaped;
  const bool is_allowed = can_be_in_xml(text);
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view character =
        is_allowed ? text.substr(at, 1) : first_characters(text.substr(at), 1);
    at += character.size();
    const char byte = character.front();
    if (byte == '&') {
      escaped += "&amp;";
    } else if (byte == '<') {
      escaped += "&lt;";
    } else if (byte == '>') {
      escaped += "&gt;";
    } else if (byte == '"' && is_attribute) {
      escaped += "&quot;";
    } else if (byte == '\r' || (is_attribute && (byte == '\n' || byte == '\t'))) {
      escaped += "&#" + std::to_string(byte) + ';';  // A parser would change these.
    } else {
      escaped += is_allowed || can_be_in_xml(character) ? character : "\uFFFD";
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
