#include "interlin/segment/markup.hpp"

#include <algorithm>
#include <array>

namespace interlin::segment {
namespace {

constexpr std::size_t longest_markup = 512;

constexpr std::string_view digits = name_bytes.substr(0, 10);
constexpr std::string_view ascii_letters = name_bytes.substr(11);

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

}  // namespace

std::size_t markup_length(std::string_view text, std::size_t offset) {
  const bool after_number = offset > 0 && digits.find(text[offset - 1]) != std::string_view::npos;
  if (after_number && text[offset] == '%') return 0;
  Scanner scanner(text.substr(offset, longest_markup));
  return scan_markup(scanner) ? scanner.length() : 0;
}

}  // namespace interlin::segment
