#include "aligner/bitext/gettext/catalogue.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

void append_field(std::string& text, std::string_view keyword, std::string_view value) {
  constexpr std::string_view specials = "\n\t\r\a\b\f\v\\\"";
  constexpr std::string_view letters = "ntrabfv\\\"";
  const bool has_lines = value.find('\n') < value.size() - 1;
  text.append(keyword).append(has_lines ? " \"\"\n\"" : " \"");
  for (const char& byte : value) {
    const bool is_plain = static_cast<unsigned char>(byte) >= ' ' && byte != '\\' && byte != '"';
    const std::size_t special = is_plain ? std::string_view::npos : specials.find(byte);
    if (special != std::string_view::npos) text += '\\';
    text += special == std::string_view::npos ? byte : letters[special];
    if (byte == '\n' && &byte != &value.back()) text += "\"\n\"";
  }
  text += "\"\n";
}

}  // namespace

std::string_view header_field(std::string_view header, std::string_view name) {
  while (!header.empty()) {
    const std::string_view line = text::trim(header.substr(0, header.find('\n')));
    if (line.starts_with(name) && line.substr(name.size()).starts_with(':'))
      return text::trim(line.substr(name.size() + 1));
    header.remove_prefix(std::min(header.find('\n'), header.size() - 1) + 1);
  }
  return {};
}

std::string_view charset_of(std::string_view header) {
  constexpr std::string_view key = "charset=";
  const std::string_view type = header_field(header, "Content-Type");
  const std::size_t at = type.find(key);
  if (at == std::string_view::npos) return {};
  const std::string_view charset = type.substr(at + key.size());
  return charset == "CHARSET" ? "" : charset.substr(0, charset.find_first_of("; "));
}

std::string po_text(const PoEntry& entry) {
  std::string text = entry.comments;
  if (entry.context) append_field(text, "msgctxt", *entry.context);
  append_field(text, "msgid", entry.source);
  if (entry.plural_source) append_field(text, "msgid_plural", *entry.plural_source);
  if (entry.is_header()) {
    std::string header = entry.translations.front();
    const std::string_view charset = charset_of(header);
    if (!charset.empty()) header.replace(charset.data() - header.data(), charset.size(), "UTF-8");
    append_field(text, "msgstr", header);
    return text;
  }
  for (std::size_t form = 0; form < entry.translations.size(); ++form) {
    append_field(text, entry.plural_source ? fmt::format("msgstr[{}]", form) : "msgstr",
                 entry.translations[form]);
  }
  return text;
}

}  // namespace interlin::aligner
