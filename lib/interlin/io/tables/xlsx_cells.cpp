#include "interlin/io/tables/xlsx_cells.hpp"

#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <utility>

#include <fmt/format.h>
#include <unicode/unistr.h>

#include "interlin/text/escape.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::io {
namespace {

constexpr std::size_t escape_bytes = 7;

/// The UTF-16 unit that `text` starts by spelling.
std::optional<char16_t> escaped_unit(std::string_view text) {
  std::uint16_t unit = 0;
  if (text.size() < escape_bytes || !text.starts_with("_x") || text[6] != '_' ||
      std::from_chars(&text[2], &text[6], unit, 16).ptr != &text[6])
    return std::nullopt;
  return unit;
}

/// A format in lower case, without its literal text, colours and locales.
std::string format_letters(std::string_view format) {
  std::string letters;
  for (std::size_t at = 0; at < format.size(); ++at) {
    const char byte = format[at];
    const bool is_duration =
        format.substr(at).starts_with("[h") || format.substr(at).starts_with("[H");
    if (byte == '"' || (byte == '[' && !is_duration)) {
      at = std::min(format.find(byte == '"' ? '"' : ']', at + 1), format.size());
    } else if (byte == '\\' || byte == '_' || byte == '*') {
      ++at;
    } else {
      letters += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
  }
  return letters;
}

std::string date_text(double days, std::string_view letters) {
  using namespace std::chrono;
  const seconds since(std::llround(days * 86'400));
  const bool has_time = letters.find_first_of("hs") != std::string_view::npos;
  const bool has_date = !has_time || letters.find_first_of("dy") != std::string_view::npos;
  const hh_mm_ss time(has_date ? since % hours(24) : since);
  std::string text;
  if (has_date) {
    // Excel counts a 29 February 1900.
    const year_month_day date(sys_days(1899y / December / (days < 60 ? 31 : 30)) +
                              floor<std::chrono::days>(since));
    text = fmt::format("{:04}-{:02}-{:02}{}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       has_time ? " " : "");
  }
  if (has_time) text += fmt::format("{:02}:{:02}", time.hours().count(), time.minutes().count());
  if (has_time && (letters.find('s') != std::string_view::npos || time.seconds() != 0s))
    text += fmt::format(":{:02}", time.seconds().count());
  return text;
}

}  // namespace

std::string escape_for_xlsx(std::string_view text) {
  std::string escaped;
  const bool is_allowed = text::can_be_in_xml(text);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const char32_t character = text::next_character(text, at);
    const std::string_view bytes = text.substr(start, at - start);
    const bool is_spelled = character == '\r' || (!is_allowed && !text::can_be_in_xml(bytes)) ||
                            (character == '_' && escaped_unit(text.substr(start)));
    is_spelled ? escaped += fmt::format("_x{:04X}_", static_cast<unsigned>(character))
               : escaped += bytes;
  }
  return escaped;
}

std::string unescape_from_xlsx(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find("_x")) != std::string_view::npos;) {
    plain += text.substr(0, at);
    text.remove_prefix(at);
    icu::UnicodeString units;
    for (; const auto unit = escaped_unit(text); text.remove_prefix(escape_bytes)) units += *unit;
    units.toUTF8String(plain);
    if (units.length() > 0) continue;
    plain += '_';
    text.remove_prefix(1);
  }
  return plain += text;
}

std::string_view built_in_format(unsigned id) {
  const auto within = [&](unsigned first, unsigned last) { return id >= first && id <= last; };
  if (within(9, 10)) return id == 9 ? "0%" : "0.00%";
  if (id == 22) return "yyyy-mm-dd hh:mm";
  if (id == 18 || id == 20 || id == 32) return "hh:mm";
  if (within(18, 21) || within(45, 47) || id == 33) return "hh:mm:ss";
  return within(14, 17) || within(27, 36) || within(50, 58) ? "yyyy-mm-dd" : "";
}

bool is_date_format(std::string_view format) {
  return format_letters(format).find_first_of("dmyhs") != std::string::npos;
}

Cell number_cell(double value, std::string format) {
  constexpr double last_day = 2'958'466;
  const std::string letters = format_letters(format);
  std::string text;
  if (is_date_format(format) && value >= 0 && value < last_day) {
    text = date_text(value, letters);
  } else if (letters.find('%') != std::string::npos) {
    text = fmt::format("{:.15g}%", 100 * value);
  } else {
    const bool is_padded = letters.find_first_not_of('0') == std::string::npos;
    text =
        fmt::format("{:0{}.15g}", value, is_padded ? std::max<std::size_t>(letters.size(), 1) : 1);
  }
  return {std::move(text), value, std::move(format)};
}

}  // namespace interlin::io
