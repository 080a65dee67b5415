#include "interlin/document/markup/selector.hpp"

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>

#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

bool passes(const Compound::Attribute& wanted, std::string_view value) {
  switch (wanted.test) {
    case '=':
      return value == wanted.value;
    case '~':
      return text::is_among(wanted.value, value);
    case '^':
      return value.starts_with(wanted.value);
    case '$':
      return value.ends_with(wanted.value);
    case '*':
      return value.find(wanted.value) != std::string_view::npos;
    case '|':
      return value == wanted.value || value.starts_with(wanted.value + '-');
    default:
      return true;
  }
}

class SelectorParser {
 public:
  explicit SelectorParser(std::string_view list) : rest_(list) {}

  bool is_done() const { return rest_.empty(); }

  /// Reads up to and with the next comma.
  Selector next() {
    selector_ = {};
    is_void_ = false;
    char combinator = ' ';
    for (rest_ = text::trim_start(rest_); !rest_.empty() && !take(',');) {
      if (std::string_view(">+~").find(rest_.front()) != std::string_view::npos) {
        combinator = take_first();
      } else if (absl::ascii_isspace(rest_.front())) {
        take_first();
        if (combinator == 0) combinator = ' ';
      } else {
        if (combinator != 0)
          selector_.compounds.emplace_back().combinator = std::exchange(combinator, 0);
        read_part(selector_.compounds.back());
      }
    }
    if (is_void_) selector_.compounds.clear();
    return std::move(selector_);
  }

 private:
  void read_part(Compound& compound) {
    if (rest_.front() == '#' || rest_.front() == '.') {
      const char sign = take_first();
      compound.names.push_back(sign + take_name());
      ++selector_.specificity[sign == '#' ? 0 : 1];
    } else if (take('[')) {
      read_attribute(compound, take_through('[', ']'));
      ++selector_.specificity[1];
    } else if (take(':')) {
      read_pseudo_class(compound);
      ++selector_.specificity[1];
    } else if (!take('*')) {
      compound.element = absl::AsciiStrToLower(take_name());
      ++selector_.specificity[2];
      if (!compound.element.empty()) return;
      is_void_ = true;
      if (!rest_.empty()) take_first();
    }
  }

  void read_attribute(Compound& compound, std::string_view inside) {
    const std::size_t equals = std::min(inside.find('='), inside.size());
    std::string_view name = inside.substr(0, equals);
    Compound::Attribute attribute;
    if (equals < inside.size()) {
      attribute.test = '=';
      if (name.find_last_of("~^$*|") + 1 == name.size() && !name.empty()) {
        attribute.test = name.back();
        name.remove_suffix(1);
      }
      attribute.value = text::trim(inside.substr(equals + 1));
      std::erase_if(attribute.value, [](char each) { return each == '"' || each == '\''; });
    }
    name = text::trim(name.substr(name.find_last_of("|:") + 1));
    attribute.name = absl::AsciiStrToLower(std::string(name));
    // Vue, Angular and their like hide a page so until its script has run.
    if (attribute.name.ends_with("cloak")) selector_.is_certain = false;
    compound.attributes.push_back(std::move(attribute));
  }

  void read_pseudo_class(Compound& compound) {
    const bool is_pseudo_element = take(':');
    const std::string name = absl::AsciiStrToLower(take_name());
    if (take('(')) take_through('(', ')');
    if (is_pseudo_element || text::is_among(name, "after before first-letter first-line")) {
      is_void_ = true;
    } else if (name == "root") {
      compound.element = "html";
    } else if (name == "first-child") {
      compound.is_first = true;
    } else {
      selector_.is_certain = false;
    }
  }

  char take_first() {
    const char first = rest_.front();
    rest_.remove_prefix(1);
    return first;
  }
  bool take(char sign) { return rest_.starts_with(sign) && take_first() == sign; }

  std::string take_name() {
    const auto is_letter = [](unsigned char each) {
      return absl::ascii_isalnum(each) || each == '-' || each == '_' || each >= 0x80;
    };
    std::string name;
    while (!rest_.empty() && (is_letter(rest_.front()) || (take('\\') && !rest_.empty())))
      name += take_first();
    return name;
  }

  /// What lies before the bracket that closes an open one.
  std::string_view take_through(char opening, char closing) {
    std::size_t end = 0;
    for (int depth = 1; end < rest_.size(); ++end) {
      depth += static_cast<int>(rest_[end] == opening) - static_cast<int>(rest_[end] == closing);
      if (depth == 0) break;
    }
    const std::string_view inside = rest_.substr(0, end);
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    return inside;
  }

  std::string_view rest_;
  Selector selector_;
  bool is_void_ = false;
};

}  // namespace

bool Compound::matches(const StyledElement& other) const {
  const auto has_name = [&](const std::string& name) {
    return std::ranges::binary_search(other.names, name);
  };
  const auto has_attribute = [&](const Attribute& wanted) {
    bool has = false;
    other.attributes.for_each([&](std::string_view name, std::string_view value) {
      has = has || (name.substr(name.rfind(':') + 1) == wanted.name && passes(wanted, value));
    });
    return has;
  };
  return (element.empty() || element == other.element) && (other.is_first || !is_first) &&
         std::ranges::all_of(names, has_name) && std::ranges::all_of(attributes, has_attribute);
}

std::vector<Selector> parse_selectors(std::string_view list) {
  std::vector<Selector> selectors;
  for (SelectorParser parser(list); !parser.is_done();) selectors.push_back(parser.next());
  return selectors;
}

}  // namespace interlin::document
