#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "interlin/segment/pieces.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::segment {

/// A user's words in scripts without spaces, which the treebank lacks. One becomes a token wherever
/// it stands, unless that would cut a word that is likelier.
class ListedWords {
 public:
  /// `known` must outlive it.
  ListedWords(const text::Vocabulary& forms, const TokenList& known);

  /// `starts` tells of each atom whether a token starts there, and has a last `true` for the end.
  void mend(std::span<const Piece> atoms, std::vector<bool>& starts) const;

 private:
  /// The end of the longest word that starts at `first` and may be cut out, or else `first`.
  std::size_t word_at(std::span<const Piece> atoms, const std::vector<bool>& starts,
                      std::size_t first) const;
  bool may_cut(std::span<const Piece> atoms, const std::vector<bool>& starts, std::size_t first,
               std::size_t end) const;
  bool is_word(std::span<const Piece> atoms) const;

  const TokenList* known_;
  text::Vocabulary keys_;
  /// Those and all their beginnings, so that a search stops at a miss.
  text::Vocabulary beginnings_;
};

}  // namespace interlin::segment
