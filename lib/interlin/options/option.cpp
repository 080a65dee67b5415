#include "interlin/options/option.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "interlin/error.hpp"
#include "interlin/options/number.hpp"

namespace interlin {
namespace {

std::string between_commas(const std::vector<std::string>& items) {
  std::string all;
  for (const std::string& item : items) all.append(all.empty() ? "" : ", ").append(item);
  return all;
}

OptionTable select(OptionTable table, const std::vector<std::string_view>& names, bool is_wanted) {
  std::erase_if(table, [&](const Option& row) {
    return (std::ranges::count(names, row.name) > 0) != is_wanted;
  });
  return table;
}

Option text_row(Option::Kind kind, std::string name, std::string value, std::string& field,
                std::string help) {
  return {std::move(name), kind, std::move(value), std::move(help),
          [&field](const std::string& given) { field = given; }};
}

}  // namespace

std::string Option::full_help() const {
  return help + (choices.empty() ? "" : ": " + between_commas(choices)) +
         (preset.empty() ? "" : " (default: " + preset + ")");
}

Option Option::with_flag(std::string own) && {
  flag = std::move(own);
  return std::move(*this);
}

Option Option::unless_zero() && {
  zero_is_unset = true;
  if (preset == "0") check = nullptr;
  preset.clear();
  return std::move(*this);
}

OptionTable operator+(OptionTable first, const OptionTable& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

OptionTable only(OptionTable table, const std::vector<std::string_view>& names) {
  return select(std::move(table), names, true);
}

OptionTable without(OptionTable table, const std::vector<std::string_view>& names) {
  return select(std::move(table), names, false);
}

namespace option {

Option flag(std::string name, bool& field, std::string help) {
  return {std::move(name), Option::Kind::flag, "", std::move(help),
          [&field](const std::string&) { field = true; }};
}

Option text(std::string name, std::string value, std::string& field, std::string help) {
  Option row =
      text_row(Option::Kind::text, std::move(name), std::move(value), field, std::move(help));
  row.preset = field;
  return row;
}

Option list(std::string name, std::string value, std::vector<std::string>& field,
            std::string help) {
  return {std::move(name), Option::Kind::list, std::move(value), std::move(help),
          [&field](const std::string& item) { field.push_back(item); }};
}

Option input(std::string name, std::string& field, std::string help, std::string value) {
  return text_row(Option::Kind::input, std::move(name), std::move(value), field, std::move(help));
}

Option output(std::string name, std::string& field, std::string help, std::string value) {
  return text_row(Option::Kind::output, std::move(name), std::move(value), field, std::move(help));
}

Option main_output(std::string& field, const std::string& what) {
  Option row = output("path", field, "where to write " + what).with_flag("output,o");
  if (field == "-") row.preset = standard_output;
  return row;
}

Option encoding(std::string& field) {
  return text("encoding", "NAME", field,
              "the encoding of an input that is not UTF-8 and does not declare its own");
}

template <class Number>
Option detail::number(Option row, Range<Number> range, std::function<std::optional<Number>()> get,
                      std::function<void(Number)> set) {
  const auto require = [name = row.name, range](std::optional<Number> number,
                                                const std::string& shown) {
    if (number && *number >= range.least && *number <= range.most) return *number;
    throw UsageError(setting(name) + " takes a " + (std::integral<Number> ? "whole " : "") +
                     "number from " + digits_of(range.least) +
                     (range.most < Range<Number>().most ? " to " + digits_of(range.most) : " up") +
                     ", not " + shown);
  };
  row.assign = [require, set = std::move(set)](const std::string& given) {
    set(require(interlin::number_in<Number>(given), "'" + given + "'"));
  };
  if (const auto number = get()) row.preset = digits_of(*number);
  row.check = [require, get = std::move(get)] {
    if (const auto number = get()) require(number, digits_of(*number));
  };
  return row;
}

template Option detail::number(Option, Range<double>, std::function<std::optional<double>()>,
                               std::function<void(double)>);
template Option detail::number(Option, Range<std::int64_t>,
                               std::function<std::optional<std::int64_t>()>,
                               std::function<void(std::int64_t)>);

Option detail::choice(Option row, std::function<void(std::size_t)> set) {
  row.assign = [name = row.name, choices = row.choices,
                set = std::move(set)](const std::string& given) {
    std::string folded = given;
    std::ranges::transform(folded, folded.begin(),
                           [](unsigned char byte) { return std::tolower(byte); });
    const auto found = std::ranges::find(choices, folded);
    if (found != choices.end()) return set(found - choices.begin());
    throw UsageError(setting(name) + " takes one of " + between_commas(choices) + "; not '" +
                     given + "'");
  };
  return row;
}

}  // namespace option
}  // namespace interlin
