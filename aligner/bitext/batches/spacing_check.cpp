#include "aligner/bitext/batches/spacing_check.hpp"

#include <algorithm>

#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// One compound is no evidence.
constexpr std::size_t least_missing_spaces = 3;

}  // namespace

void SpacingCheck::add(std::span<const std::string_view> tokens) {
  tokens_ += tokens.size();
  for (const std::string_view token : tokens) {
    if (text::is_ascii(token)) continue;
    breaker_.split(token, words_);
    for (std::size_t index = 1; index < words_.size(); ++index) {
      const std::string_view left = words_[index - 1];
      const std::string_view right = words_[index];
      const bool touch = left.data() + left.size() == right.data();
      if (touch && !text::is_punctuation(left) && !text::is_punctuation(right)) ++missing_spaces_;
    }
  }
}

bool SpacingCheck::finds_unsegmented() const {
  return missing_spaces_ >= std::max(tokens_, least_missing_spaces);
}

}  // namespace interlin::aligner
