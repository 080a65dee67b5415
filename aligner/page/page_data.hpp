#pragma once

#include <string_view>
#include <utility>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "interlin/io/sink.hpp"

namespace interlin::aligner {

/// A page's data, which is one JSON object inside a script element that nothing in it may close.
class PageData {
 public:
  PageData(std::string_view page, const io::Sink& sink) : page_(page), sink_(sink) {
    sink(page_.substr(0, page_.find(slot)));
  }

  void add(std::string_view key, const nlohmann::json& value) {
    begin(key);
    write(value);
  }
  /// An array, whose items `fill` passes one by one to the function that it is given.
  template <class Fill>
  void add_each(std::string_view key, Fill fill) {
    begin(key);
    sink_("[");
    std::string_view comma;
    fill([&](const nlohmann::json& item) {
      sink_(std::exchange(comma, ","));
      write(item);
    });
    sink_("]");
  }
  void finish() {
    sink_("}");
    sink_(page_.substr(page_.find(slot) + slot.size()));
  }

 private:
  static constexpr std::string_view slot = "{{data}}";

  void begin(std::string_view key) {
    sink_(fmt::format(R"({}"{}":)", std::exchange(lead_, ','), key));
  }
  void write(const nlohmann::json& value) const {
    sink_(absl::StrReplaceAll(value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
                              {{"<", "\\u003c"}}));
  }

  std::string_view page_;
  const io::Sink& sink_;
  char lead_ = '{';
};

}  // namespace interlin::aligner
