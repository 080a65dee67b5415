#pragma once

#include <concepts>
#include <iterator>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/compile.h>

#include "interlin/text/escape.hpp"

namespace interlin::text {

/// Appends JSON to a line. A value is a string, a whole number, a probability, an array of values,
/// or a function that writes one.
class JsonWriter {
 public:
  /// A value that is already spelled as JSON.
  struct Verbatim {
    std::string_view json;
  };

  explicit JsonWriter(std::string& line, bool is_spaced = false)
      : line_(line), is_spaced_(is_spaced) {}

  /// `write_members` calls `member`.
  template <class WriteMembers>
  void object(WriteMembers write_members) {
    enclose('{', '}', write_members);
  }
  template <class Value>
  void member(std::string_view key, const Value& value) {
    separate();
    append_json_string(line_, key);
    line_ += is_spaced_ ? ": " : ":";
    write(value);
  }

  /// `write_item(item)` writes one value.
  template <class Items, class WriteItem>
  void array(const Items& items, WriteItem write_item) {
    enclose('[', ']', [&] {
      for (const auto& item : items) {
        separate();
        write_item(item);
      }
    });
  }

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::same_as<Value, Verbatim>) {
      line_ += value.json;
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      append_json_string(line_, value);
    } else if constexpr (std::floating_point<Value>) {
      fmt::format_to(std::back_inserter(line_), FMT_COMPILE("{:.4f}"), value);
    } else if constexpr (std::integral<Value>) {
      fmt::format_to(std::back_inserter(line_), FMT_COMPILE("{}"), value);
    } else if constexpr (std::ranges::range<Value>) {
      array(value, [&](const auto& item) { write(item); });
    } else {
      value();
    }
  }

 private:
  template <class Write>
  void enclose(char opening, char closing, Write write_contents) {
    line_ += opening;
    is_first_ = true;
    write_contents();
    line_ += closing;
    is_first_ = false;
  }
  void separate() {
    if (!std::exchange(is_first_, false)) line_ += is_spaced_ ? ", " : ",";
  }

  std::string& line_;
  bool is_spaced_;
  bool is_first_ = true;
};

}  // namespace interlin::text
