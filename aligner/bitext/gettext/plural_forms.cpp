#include "aligner/bitext/gettext/plural_forms.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

namespace interlin::aligner {
namespace {

using Value = std::uint64_t;

/// This bounds the depth of the recursion too. The longest real rule has about 300 bytes.
constexpr std::size_t longest_expression = 1000;

struct Operator {
  std::string_view sign;
  int precedence;
  Value (*apply)(Value, Value);
};

constexpr Value truth(bool holds) { return holds ? 1 : 0; }

/// A sign comes before any that it starts with.
constexpr std::array<Operator, 13> operators{
    {{"||", 1, [](Value a, Value b) { return truth(a != 0 || b != 0); }},
     {"&&", 2, [](Value a, Value b) { return truth(a != 0 && b != 0); }},
     {"==", 3, [](Value a, Value b) { return truth(a == b); }},
     {"!=", 3, [](Value a, Value b) { return truth(a != b); }},
     {"<=", 4, [](Value a, Value b) { return truth(a <= b); }},
     {">=", 4, [](Value a, Value b) { return truth(a >= b); }},
     {"<", 4, [](Value a, Value b) { return truth(a < b); }},
     {">", 4, [](Value a, Value b) { return truth(a > b); }},
     {"+", 5, [](Value a, Value b) { return a + b; }},
     {"-", 5, [](Value a, Value b) { return a - b; }},
     {"*", 6, [](Value a, Value b) { return a * b; }},
     {"/", 6, [](Value a, Value b) { return b == 0 ? 0 : a / b; }},
     {"%", 6, [](Value a, Value b) { return b == 0 ? 0 : a % b; }}}};

// NOLINTBEGIN(misc-no-recursion): the grammar is recursive.
/// The part of C that gettext allows, without spaces.
class Evaluator {
 public:
  Evaluator(std::string_view expression, Value count) : rest_(expression), count_(count) {}

  std::optional<Value> evaluate() {
    const Value value = conditional();
    return is_sound_ && rest_.empty() ? std::optional(value) : std::nullopt;
  }

 private:
  Value conditional() {
    const Value condition = binary(1);
    if (!take("?")) return condition;
    const Value if_true = conditional();
    is_sound_ = take(":") && is_sound_;
    const Value if_false = conditional();
    return condition != 0 ? if_true : if_false;
  }

  Value binary(int least_precedence) {
    for (Value value = operand();;) {
      const auto* next = std::ranges::find_if(
          operators, [&](const Operator& each) { return rest_.starts_with(each.sign); });
      if (next == operators.end() || next->precedence < least_precedence) return value;
      take(next->sign);
      value = next->apply(value, binary(next->precedence + 1));
    }
  }

  Value operand() {
    if (take("n")) return count_;
    if (take("!")) return truth(operand() == 0);
    Value value = 0;
    if (take("(")) {
      value = conditional();
      is_sound_ = take(")") && is_sound_;
      return value;
    }
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    is_sound_ = is_sound_ && error == std::errc();
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  bool take(std::string_view sign) {
    const bool found = rest_.starts_with(sign);
    if (found) rest_.remove_prefix(sign.size());
    return found;
  }

  std::string_view rest_;
  Value count_;
  bool is_sound_ = true;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::optional<std::uint64_t> plural_form(std::string_view field, std::uint64_t count) {
  constexpr std::string_view key = "plural=";
  std::string text(field);
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\t'; });
  const std::size_t at = text.find(key);
  if (at == std::string::npos || text.size() > longest_expression) return {};
  const std::string_view expression = std::string_view(text).substr(at + key.size());
  return Evaluator(expression.substr(0, expression.find(';')), count).evaluate();
}

}  // namespace interlin::aligner
