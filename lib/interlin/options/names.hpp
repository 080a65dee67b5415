#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace interlin {

/// What users call each value of a setting, in the order in which they are shown.
template <class Value>
using Names = std::vector<std::pair<std::string_view, Value>>;

template <class Value>
std::optional<Value> value_named(std::string_view name, const Names<Value>& names) {
  for (const auto& [each, value] : names) {
    if (each == name) return value;
  }
  return std::nullopt;
}

/// Empty for a value that has none.
template <class Value>
std::string_view name_in(const Names<Value>& names, const Value& value) {
  for (const auto& [name, each] : names) {
    if (each == value) return name;
  }
  return {};
}

/// `text, tsv, csv`
template <class Value>
std::string list_of(const Names<Value>& names) {
  std::string all;
  for (const auto& [name, value] : names) all.append(all.empty() ? "" : ", ").append(name);
  return all;
}

}  // namespace interlin
