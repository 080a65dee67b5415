#include "interlin/segment/markup.hpp"

#include <algorithm>
#include <initializer_list>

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
  /// Takes the first of the words that the text goes on with.
  bool word(std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view each) {
      return text_.substr(at_).starts_with(each) && move_to(at_ + each.size());
    });
  }
  /// Takes what `scan` matches, or nothing.
  template <class Scan>
  bool maybe(Scan scan) {
    Scanner trial = *this;
    if (!scan(trial)) return false;
    *this = trial;
    return true;
  }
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

/// The `2$` of POSIX, or Go's `[2]`.
bool scan_position(Scanner& scanner) {
  const bool is_bracketed = scanner.one_of("[");
  return scanner.run_of(digits) && scanner.one_of(is_bracketed ? "]" : "$");
}

/// A width or a precision.
void scan_amount(Scanner& scanner) {
  if (!scanner.one_of("*")) scanner.run_of(digits);
  scanner.maybe(scan_position);
}

/// A length modifier of C, Microsoft or BSD, and a conversion that takes one.
bool scan_sized(Scanner& scanner) {
  return scanner.word({"hh", "ll", "I64", "I32", "h", "l", "j", "z", "t", "L", "q", "w", "I"}) &&
         scanner.one_of("diouxXbBeEfFgGaAcspnCSD");
}

/// A conversion of strftime in its alternative form: `%Ey`, `%Od`.
bool scan_alternative(Scanner& scanner) {
  return scanner.one_of("EO") && scanner.one_of("bBcCdeHImMSuUVwWxXyY");
}

/// `%[key or position][flags][width][.precision][length]conversion`. Any letter is a conversion,
/// since strftime, Python and Go each add their own. The flag that is a space is left out, or
/// "100 % sure" would lose a letter.
bool scan_printf(Scanner& scanner) {
  if (scanner.one_of("{")) return scanner.run_of(name_bytes) && scanner.one_of("}");
  if (scanner.one_of("(") && !(scanner.up_to("()%") && scanner.one_of(")"))) return false;
  scanner.maybe(scan_position);
  scanner.run_of("-+#0'_^,");
  scan_amount(scanner);
  if (scanner.one_of(".")) scan_amount(scanner);
  if (scanner.one_of("<")) return scanner.run_of(name_bytes) && scanner.one_of(">");
  if (scanner.one_of("@")) {
    // Apple's string dictionaries name a variable: `%#@items@`.
    scanner.maybe([](Scanner& named) { return named.run_of(name_bytes) && named.one_of("@"); });
    return true;
  }
  return scanner.maybe(scan_sized) || scanner.maybe(scan_alternative) ||
         scanner.one_of(ascii_letters);
}

/// Qt's `%1`. Two digits are more often a Turkish percentage.
bool scan_numbered(Scanner& scanner) {
  return scanner.one_of(digits.substr(1)) && !Scanner(scanner).one_of(name_bytes) &&
         !Scanner(scanner).one_of("$");
}

bool scan_conversion(Scanner& scanner) {
  return scanner.maybe([](Scanner& local) { return local.one_of("L") && scan_numbered(local); }) ||
         scanner.maybe(scan_percent_name) || scanner.maybe(scan_printf) || scan_numbered(scanner);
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

/// Up to the closing brace, past one level of inner ones: the `>{width}.2f` of Python.
bool scan_style(Scanner& scanner) {
  for (scanner.up_to("{}"); scanner.one_of("{"); scanner.up_to("{}")) {
    scanner.up_to("{} ");
    if (!scanner.one_of("}")) return false;
  }
  return scanner.one_of("}");
}

/// ICU's `{name}` and `{name, type, style}`, which may have spaces around each part.
bool scan_icu_argument(Scanner& scanner) {
  const auto spaces = [&] {
    scanner.run_of(" ");
    return true;
  };
  if (!(spaces() && scanner.run_of(name_bytes) && spaces())) return false;
  if (scanner.one_of("}")) return true;
  return scanner.one_of(",") && spaces() &&
         scanner.word({"number", "date", "time", "spellout", "ordinal", "duration"}) && spaces() &&
         (scanner.one_of("}") || (scanner.one_of(",") && scan_style(scanner)));
}

/// Python's `{field!conversion:format}`. A format has no space but as its fill or its sign, and no
/// bar but as its fill, so "{note: some words}" and "{on|off}" are text. So is "{on,off}", since
/// only a numbered field takes a comma, as in .NET and Java.
bool scan_replacement_field(Scanner& scanner) {
  scanner.up_to(Scanner(scanner).one_of(digits) ? "{}: |" : "{}: |,");
  if (!scanner.one_of(":")) return scanner.one_of("}");
  scanner.maybe([](Scanner& filled) { return filled.one_of(" |") && filled.one_of("<>=^"); });
  scanner.maybe([](Scanner& sign) { return sign.one_of(" ") && sign.one_of("0123456789.,#"); });
  Scanner ahead = scanner;
  ahead.up_to("} |%");
  return ahead.one_of("}%") && scan_style(scanner);  // After a % comes the format of a date.
}

bool scan_braces(Scanner& scanner) {
  if (!scanner.one_of("{"))
    return scanner.maybe(scan_icu_argument) || scan_replacement_field(scanner);
  scanner.up_to("{}");
  return scanner.word({"}}"});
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

/// Whether a % that comes after this is the sign itself: after a number, or as the second of `%%`.
bool is_percent_sign(std::string_view before) {
  before.remove_prefix(before.size() - std::min(before.size(), longest_markup));
  const std::size_t signs = before.size() - (before.find_last_not_of('%') + 1);
  if (signs > 0) return signs % 2 == 1;
  // The digit of `%1%2` or of `%1$s` ends no number.
  const std::size_t start = before.find_last_not_of(digits) + 1;
  return start < before.size() && !before.substr(0, start).ends_with('%');
}

}  // namespace

std::size_t markup_length(std::string_view text, std::size_t offset) {
  if (text[offset] == '%' && is_percent_sign(text.substr(0, offset))) return 0;
  Scanner scanner(text.substr(offset, longest_markup));
  return scan_markup(scanner) ? scanner.length() : 0;
}

}  // namespace interlin::segment
