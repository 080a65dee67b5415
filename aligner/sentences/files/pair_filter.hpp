#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_set>

#include "aligner/bitext/batches/token_splitter.hpp"

namespace interlin::aligner::beads {

/// Tells which pairs a translation memory has no use for. Each result is the reason, or empty.
class PairFilter {
 public:
  /// Whether the other commands would refuse it.
  bool is_too_long(const TextPair& pair);
  /// A pair that passes is remembered, so that its repeats do not.
  std::string_view why_useless(const TextPair& pair);

 private:
  TokenSplitter splitter_{{.tokenisation = Tokenisation::words}};
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace interlin::aligner::beads
