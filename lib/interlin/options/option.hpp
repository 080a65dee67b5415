#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "interlin/options/names.hpp"

// An option is declared once, as a row of the table that `table_of` gives beside its struct. The
// flags of the command line, Python's keywords, the checks and the messages all come from that row.

namespace interlin {

/// A row, bound to the field that receives its value. What that holds at first is its default.
struct Option {
  enum class Kind { flag, text, integer, real, size, choice, list, input, output };

  /// In lower case, with underscores: Python's keyword, and what messages mention.
  std::string name;
  Kind kind = Kind::text;
  /// What help calls its value: "FILE".
  std::string value;
  std::string help;
  /// Sets the field from text, or adds an item to a list. Throws UsageError.
  std::function<void(const std::string&)> assign;
  /// If it is set, throws UsageError for a field that is out of range.
  std::function<void()> check = nullptr;
  /// The default, if help shows one.
  std::string preset = {};
  std::vector<std::string> choices = {};
  /// The flag, if it is not the name with hyphens; and after a comma, a letter for it.
  std::string flag = {};
  /// Its field is 0 unless it is given, though 0 is out of range.
  bool zero_is_unset = false;

  /// With its choices and its default.
  std::string full_help() const;

  Option with_flag(std::string own) &&;
  Option unless_zero() &&;
};

using OptionTable = std::vector<Option>;

OptionTable operator+(OptionTable first, const OptionTable& second);
/// The rows that have, or do not have, one of these names.
OptionTable only(OptionTable table, const std::vector<std::string_view>& names);
OptionTable without(OptionTable table, const std::vector<std::string_view>& names);

/// Throws UsageError if a field of a struct that has a table is out of range.
template <class Options>
void require_valid(Options options) {
  for (const Option& row : table_of(options)) {
    if (row.check) row.check();
  }
}

/// The makers of rows.
namespace option {

template <class Number>
struct Range {
  Number least = 0;
  Number most = std::numeric_limits<Number>::max();
};

Option flag(std::string name, bool& field, std::string help);
Option text(std::string name, std::string value, std::string& field, std::string help);
/// On the command line, its items stand between commas.
Option list(std::string name, std::string value, std::vector<std::string>& field, std::string help);
/// The path of a file that is read, and of one that is written.
Option input(std::string name, std::string& field, std::string help, std::string value = "FILE");
Option output(std::string name, std::string& field, std::string help, std::string value = "FILE");
/// `-o`. `what` goes there. If the field is "-", its preset is `standard_output`.
inline constexpr std::string_view standard_output = "standard output";
Option main_output(std::string& field, const std::string& what);

namespace detail {

/// `get` gives nothing for a field that is not set.
template <class Number>
Option number(Option row, Range<Number> range, std::function<std::optional<Number>()> get,
              std::function<void(Number)> set);
Option choice(Option row, std::function<void(std::size_t)> set);

template <class Field>
struct ValueOf : std::type_identity<Field> {};
template <class Value>
struct ValueOf<std::optional<Value>> : std::type_identity<Value> {};

template <class Number, class Field>
Option number_in(Option row, Field& field, Range<Number> range) {
  return number<Number>(
      std::move(row), range, [&field] { return std::optional<Number>(field); },
      [&field](Number value) { field = static_cast<typename ValueOf<Field>::type>(value); });
}

}  // namespace detail

// The field of each of these may be a std::optional.

template <class Field>
Option integer(std::string name, std::string value, Field& field, Range<std::int64_t> range,
               std::string help) {
  return detail::number_in(
      {std::move(name), Option::Kind::integer, std::move(value), std::move(help), nullptr}, field,
      range);
}

template <class Field>
Option real(std::string name, std::string value, Field& field, Range<double> range,
            std::string help) {
  return detail::number_in(
      {std::move(name), Option::Kind::real, std::move(value), std::move(help), nullptr}, field,
      range);
}

template <class Field>
Option probability(std::string name, Field& field, std::string help) {
  return real(std::move(name), "P", field, {0, 1}, std::move(help));
}

template <class Field>
Option choice(std::string name, Field& field,
              const Names<typename detail::ValueOf<Field>::type>& names, std::string help) {
  Option row{std::move(name), Option::Kind::choice, "NAME", std::move(help), nullptr};
  for (const auto& [each, value] : names) {
    row.choices.emplace_back(each);
    if (value == field) row.preset = each;
  }
  return detail::choice(std::move(row),
                        [&field, names](std::size_t index) { field = names[index].second; });
}

// Rows that many tables have.

Option encoding(std::string& field);

template <class Field>
Option output_format(Field& field, const Names<typename detail::ValueOf<Field>::type>& names,
                     std::string help) {
  return choice("output_format", field, names, std::move(help)).with_flag("format");
}

}  // namespace option
}  // namespace interlin
