#include "aligner/bitext/gettext/po_reader.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "aligner/bitext/segment.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/text_source.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t max_entry_bytes = 16 * max_side_bytes;
constexpr std::size_t max_plural_forms = 100;

void skip_blanks(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\f\v\r"), text.size()));
}

/// The first item between `separator`s that passes `test`, without its white space, or nothing.
template <class Test>
std::string_view find_item(std::string_view list, char separator, Test test) {
  for (const std::string_view item : text::split(list, separator)) {
    if (test(text::trim(item))) return text::trim(item);
  }
  return {};
}

/// The charset in the header at the start of a file, whose strings may be wrapped anywhere.
std::string declared_charset(std::string_view start) {
  std::string header;
  std::size_t keywords = 0;
  for (std::string_view line : text::split(start, start.find('\n') == start.npos ? '\r' : '\n')) {
    skip_blanks(line);
    keywords += line.starts_with("msg") ? 1 : 0;
    const std::size_t quote = line.find('"');
    if (line.starts_with('#') || keywords == 0 || quote == line.rfind('"')) continue;
    const std::string_view string = line.substr(quote + 1, line.rfind('"') - quote - 1);
    if (keywords > 2 || (keywords == 1 && !string.empty())) break;
    header += string;
  }
  return std::string(charset_of(absl::StrReplaceAll(header, {{"\\n", "\n"}})));
}

}  // namespace

PoReader::PoReader(const std::string& path, const std::string& encoding)
    : lines_(io::open_declared_text(path, encoding, declared_charset), io::input_name(path),
             {.max_line_bytes = max_side_bytes}) {}

bool PoReader::next(PoEntry& entry) {
  entry = {};
  entry_bytes_ = 0;
  while (take_keyword("domain")) take_text();
  if (!find_token()) return false;

  entry.fuzzy = std::exchange(after_fuzzy_flag_, false);
  entry.comments = std::exchange(comments_, {});
  entry.obsolete = in_obsolete_line_;
  if (take_keyword("msgctxt")) entry.context = take_text();
  if (!take_keyword("msgid")) fail_expecting("msgid");
  entry.source = take_text();
  if (take_keyword("msgid_plural")) entry.plural_source = take_text();
  take_translations(entry);
  entry.bytes = unclaimed_.substr(0, entry_end_);
  unclaimed_.erase(0, entry_end_);
  if (!entry.is_header() || entry.obsolete) return true;
  require_same_charset(entry.translations.front());
  if (!io::is_same_encoding(charset_, "UTF-8")) entry.bytes = po_text(entry);
  return true;
}

/// The first header chose the encoding of the whole file.
void PoReader::require_same_charset(std::string_view header) {
  const std::string charset(charset_of(header));
  if (charset_.empty()) charset_ = charset.empty() ? "UTF-8" : charset;
  if (charset.empty() || io::is_same_encoding(charset, charset_) ||
      io::is_same_encoding(charset, "ASCII"))
    return;
  throw Error(
      fmt::format("{}: line {}: catalogues in the charsets {} and {} are joined here; give them as "
                  "separate files, or join them with `msgcat`",
                  name(), lines_.line_number(), charset_, charset));
}

void PoReader::take_translations(PoEntry& entry) {
  while (take_keyword("msgstr")) {
    const std::size_t form = entry.translations.size();
    if (entry.plural_source) {
      const std::string index = fmt::format("[{}]", form);
      skip_blanks(rest_);
      if (!rest_.starts_with(index)) fail_expecting("the plural form's number " + index);
      if (form == max_plural_forms) fail(fmt::format("found over {} plural forms", form));
      rest_.remove_prefix(index.size());
    }
    entry.translations.push_back(take_text());
    if (!entry.plural_source) break;
  }
  if (entry.translations.empty()) fail_expecting("msgstr");
}

bool PoReader::find_token() {
  for (skip_blanks(rest_); rest_.empty() || rest_.starts_with('#'); skip_blanks(rest_)) {
    if (!rest_.empty()) {
      take_comment();
      continue;
    }
    in_obsolete_line_ = false;
    try {
      if (!lines_.next(rest_)) return false;
    } catch (const io::BadLine& problem) {
      throw Error(problem.message());
    }
    unclaimed_ += lines_.whole_line();
    if (unclaimed_.size() > 4 * max_entry_bytes)
      fail("the entry, with its comments, is far past the limit on its size");
  }
  return true;
}

void PoReader::take_comment() {
  if (rest_.starts_with("#~") && !rest_.starts_with("#~|")) {
    in_obsolete_line_ = true;
    rest_.remove_prefix(2);
    return;
  }
  const auto is_fuzzy = [](std::string_view flag) { return flag == "fuzzy"; };
  if (rest_.starts_with("#,") && !find_item(rest_.substr(2), ',', is_fuzzy).empty()) {
    after_fuzzy_flag_ = true;
  }
  if (comments_.size() < max_side_bytes) comments_.append(rest_) += '\n';
  rest_ = {};
}

bool PoReader::take_keyword(std::string_view keyword) {
  if (!find_token() || rest_.substr(0, rest_.find_first_of(" \t\"[")) != keyword) return false;
  rest_.remove_prefix(keyword.size());
  return true;
}

std::string PoReader::take_text() {
  if (!find_token() || !rest_.starts_with('"')) fail_expecting("a string in quotation marks");
  std::string text;
  do {
    take_string(text);
    // An entry takes the rest of its line along, unless more stands there.
    const std::string_view line = lines_.whole_line();
    const std::size_t after = line.data() + line.size() - rest_.data();
    entry_end_ = unclaimed_.size() - (text::trim(rest_).empty() ? 0 : after);
    if (text.size() > max_side_bytes || entry_bytes_ + text.size() > max_entry_bytes) {
      fail(fmt::format("the text is past the limit of {} bytes, or of {} for a whole entry",
                       max_side_bytes, max_entry_bytes));
    }
  } while (find_token() && rest_.starts_with('"'));
  entry_bytes_ += text.size();
  return text;
}

void PoReader::take_string(std::string& text) {
  for (rest_.remove_prefix(1);;) {
    const std::size_t stop = rest_.find_first_of("\"\\");
    if (stop == std::string_view::npos || rest_.substr(stop) == "\\")
      fail("the line ends inside a string");
    text += rest_.substr(0, stop);
    const bool closes = rest_[stop] == '"';
    rest_.remove_prefix(stop + 1);
    if (closes) return;
    text += take_escape();
  }
}

/// Reads what follows a backslash, as C does.
char PoReader::take_escape() {
  constexpr std::string_view letters = "ntrabfv\\\"'?";
  constexpr std::string_view meanings = "\n\t\r\a\b\f\v\\\"'?";
  if (const std::size_t letter = letters.find(rest_.front()); letter != std::string_view::npos) {
    rest_.remove_prefix(1);
    return meanings[letter];
  }
  const bool is_hex = rest_.starts_with('x');
  const std::string_view digits = is_hex ? rest_.substr(1, 2) : rest_.substr(0, 3);
  unsigned char byte = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
  if (error != std::errc() || byte == 0) {
    fail(fmt::format("'\\{}' is no escape for text", text::first_characters(rest_, 1)));
  }
  rest_.remove_prefix(end - rest_.data());
  return static_cast<char>(byte);
}

void PoReader::fail(std::string_view problem) const {
  throw Error(fmt::format("{}: line {}: {}; mend the entry, which `msgfmt --check` can help with",
                          name(), lines_.line_number(), problem));
}

void PoReader::fail_expecting(std::string_view expected) const {
  if (rest_.empty()) fail(fmt::format("the file ends where {} belongs", expected));
  fail(fmt::format("found '{}' where {} belongs", text::excerpt(rest_), expected));
}

}  // namespace interlin::aligner
