#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "interlin/text/breaker.hpp"

namespace interlin::aligner {

/// Tells whether one side of a corpus is in a script without spaces and has not been cut into
/// words, as raw Chinese or Thai is.
class SpacingCheck {
 public:
  void add(std::span<const std::string_view> tokens);

  /// Whether the tokens so far hold, on average, two words or more.
  bool finds_unsegmented() const;

 private:
  text::Breaker breaker_;
  std::vector<std::string_view> words_;
  std::size_t tokens_ = 0;
  std::size_t missing_spaces_ = 0;
};

}  // namespace interlin::aligner
