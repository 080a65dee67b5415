#pragma once

#include <string_view>
#include <vector>

#include "aligner/sentences/model/text.hpp"
#include "interlin/containers/rows.hpp"
#include "interlin/segment/tokeniser.hpp"

namespace interlin::aligner::beads {

/// Cuts text into *stems*: the first few letters of a word, without case or accents; a number; a
/// mark; or a Chinese character. A few pages repeat enough of them to learn from. For one thread.
class Stemmer {
 public:
  /// Valid until the next call.
  std::span<const Stem> split(std::string_view text);
  /// What the numbers stand for.
  const text::Vocabulary& stems() const { return stems_; }

 private:
  void add_stems(std::string_view token);

  segment::Tokeniser tokeniser_;
  std::vector<std::string_view> tokens_;
  std::vector<Stem> result_;
  text::Vocabulary stems_;
  text::Vocabulary known_tokens_;
  Rows<Stem> known_stems_;
};

}  // namespace interlin::aligner::beads
