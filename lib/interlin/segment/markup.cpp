#include "interlin/segment/markup.hpp"

#include <algorithm>
#include <array>

#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

constexpr std::size_t longest_markup = 512;

constexpr std::string_view name_bytes =
    "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view digits = name_bytes.substr(0, 10);
constexpr std::string_view ascii_letters = name_bytes.substr(11);
constexpr std::string_view capitals = ascii_letters.substr(26);

/// Matches the start of a text, piece by piece.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  bool one_of(std::string_view bytes) {
    const bool found = at_ < text_.size() && bytes.find(text_[at_]) != std::string_view::npos;
    at_ += found ? 1 : 0;
    return found;
  }
  bool run_of(std::string_view bytes) { return move_to(text_.find_first_not_of(bytes, at_)); }
  bool up_to(std::string_view bytes) { return move_to(text_.find_first_of(bytes, at_)); }
  bool at(std::string_view word) const { return text_.substr(at_).starts_with(word); }
  std::size_t length() const { return at_; }

 private:
  bool move_to(std::size_t end) {
    const std::size_t start = at_;
    at_ = std::min(end, text_.size());
    return at_ > start;
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

// Each of these starts after the first byte.

/// `%name%`, which `%dx%d` is not.
bool scan_percent_name(Scanner& scanner) {
  return scanner.one_of(ascii_letters) && scanner.run_of(name_bytes) && scanner.one_of("%") &&
         !Scanner(scanner).one_of(name_bytes) && !Scanner(scanner).one_of("%");
}

bool scan_printf(Scanner& scanner) {
  if (scanner.one_of("{")) return scanner.run_of(name_bytes) && scanner.one_of("}");
  if (scanner.one_of("(") && !(scanner.run_of(name_bytes) && scanner.one_of(")"))) return false;
  scanner.run_of("0123456789$-+#.*");
  if (scanner.one_of("<")) return scanner.run_of(name_bytes) && scanner.one_of(">");
  if (scanner.one_of("@")) {
    // Apple's string dictionaries name a variable: `%#@items@`.
    if (Scanner named = scanner; named.run_of(name_bytes) && named.one_of("@")) scanner = named;
    return true;
  }
  const bool sized = scanner.run_of("hlz");
  return scanner.one_of(ascii_letters) || sized;
}

/// Qt's `%1`. Two digits are more often a Turkish percentage.
bool scan_numbered(Scanner& scanner) {
  return scanner.one_of(digits.substr(1)) && !Scanner(scanner).one_of(name_bytes) &&
         !Scanner(scanner).one_of("$");
}

bool scan_conversion(Scanner& scanner) {
  const Scanner start = scanner;
  if (scanner.one_of("L") && scan_numbered(scanner)) return true;
  return std::ranges::any_of(std::array{scan_percent_name, scan_printf, scan_numbered},
                             [&](auto scan) { return scan(scanner = start); });
}

bool scan_tag(Scanner& scanner) {
  scanner.one_of("/");
  if (!scanner.run_of(name_bytes)) return false;
  scanner.up_to(" <>");
  scanner.run_of(" /");
  if (scanner.one_of(">")) return true;
  // Only attributes may follow the name, or "x<y and y>z" would lose its words.
  scanner.up_to("=<>");
  if (!scanner.one_of("=")) return false;
  scanner.up_to("<>");
  return scanner.one_of(">");
}

bool scan_braces(Scanner& scanner) {
  const bool doubled = scanner.one_of("{");
  // An argument may have a type and a style: `{total, number, integer}`.
  const bool typed = scanner.run_of(name_bytes) && scanner.one_of(",") &&
                     (scanner.at(" number") || scanner.at(" date") || scanner.at(" time"));
  scanner.up_to(doubled || typed ? "{}" : "{} |");
  return scanner.one_of("}") && (!doubled || scanner.one_of("}"));
}

bool scan_entity(Scanner& scanner) {
  const bool started = scanner.one_of("#") || scanner.one_of(ascii_letters);
  return started && scanner.run_of(name_bytes) && scanner.one_of(";");
}

bool scan_markup(Scanner& scanner) {
  if (scanner.one_of("%")) return scan_conversion(scanner);
  if (scanner.one_of("<")) return scan_tag(scanner);
  if (scanner.one_of("&")) return scan_entity(scanner);
  if (scanner.one_of("$") && scanner.one_of(ascii_letters)) return scanner.run_of(name_bytes);
  return scanner.one_of("{") && scan_braces(scanner);
}

bool is_capital(char byte) { return capitals.find(byte) != std::string_view::npos; }

/// Where the one `mark` in `text` is, if it marks a letter and is not as in R&D.
std::size_t find_mnemonic(std::string_view text, char mark) {
  const std::size_t at = text.find(mark);
  if (at == std::string_view::npos || at != text.rfind(mark) || at + 1 == text.size())
    return std::string_view::npos;
  std::size_t next = at + 1;
  const bool marks_letter = text::is_letter(text::next_character(text, next));
  const bool joins_capitals = at > 0 && is_capital(text[at - 1]) && is_capital(text[at + 1]);
  return marks_letter && !joins_capitals && markup_length(text, at) == 0 ? at
                                                                         : std::string_view::npos;
}

std::string_view name_around(std::string_view text, std::size_t at) {
  const std::size_t start = at == 0 ? 0 : text.find_last_not_of(name_bytes, at - 1) + 1;
  return text.substr(start, text.find_first_not_of(name_bytes, at + 1) - start);
}

}  // namespace

std::size_t markup_length(std::string_view text, std::size_t offset) {
  const bool after_number = offset > 0 && digits.find(text[offset - 1]) != std::string_view::npos;
  if (after_number && text[offset] == '%') return 0;
  Scanner scanner(text.substr(offset, longest_markup));
  return scan_markup(scanner) ? scanner.length() : 0;
}

void remove_mnemonics(std::string& source, std::string& target) {
  for (const char mark : {'_', '&'}) {
    const std::size_t in_source = find_mnemonic(source, mark);
    if (in_source == std::string_view::npos) continue;
    // An identifier, such as file_name, comes through translation unchanged.
    const bool is_label = in_source == 0 || is_capital(source.front());
    const std::string_view name = name_around(source, in_source);
    if (!is_label || (name.front() != mark && target.find(name) != std::string_view::npos))
      continue;

    source.erase(in_source, 1);
    const std::size_t at = find_mnemonic(target, mark);
    if (at == std::string_view::npos) continue;
    // Scripts without the letter add it in brackets: "(_O)".
    const bool bracketed = at > 0 && target[at - 1] == '(' && target[at + 2] == ')';
    target.erase(bracketed ? at - 1 : at, bracketed ? 4 : 1);
  }
}

}  // namespace interlin::segment
