#include "interlin/text/escape.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "interlin/text/unicode.hpp"

namespace interlin::text {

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

}  // namespace interlin::text
