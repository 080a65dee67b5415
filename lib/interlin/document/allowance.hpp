#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "interlin/error.hpp"

namespace interlin::document {

/// The memory that reading a document may take.
class Allowance {
 public:
  /// Without a bound.
  Allowance() = default;
  /// `refusal` is the message for a document that needs more.
  Allowance(std::size_t bytes, std::string refusal) : left_(bytes), refusal_(std::move(refusal)) {}

  /// Call this before taking them. Throws Error if they are not there.
  void spend(std::size_t bytes) {
    if (bytes > left_) throw Error(refusal_);
    left_ -= bytes;
  }
  void spend_on_lines(std::string_view text, std::size_t bytes_for_each) {
    spend(static_cast<std::size_t>(std::ranges::count(text, '\n')) * bytes_for_each);
  }

 private:
  std::size_t left_ = SIZE_MAX;
  std::string refusal_;
};

}  // namespace interlin::document
