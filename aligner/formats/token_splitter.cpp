#include "aligner/formats/token_splitter.hpp"

#include <algorithm>

namespace interlin::aligner {

TokenSplitter::TokenSplitter(const Splitting& splitting) : subwords_(splitting.subwords) {
  if (splitting.tokenisation == Tokenisation::words) tokeniser_.emplace();
}

std::span<const std::string_view> TokenSplitter::split(std::string_view text) {
  if (subwords_ != Subwords::none) join_pieces(text);
  text_ = subwords_ == Subwords::none ? text : joined_;
  if (tokeniser_) {
    tokens_.clear();
    tokeniser_->split(text_, tokens_);
  } else {
    text::split_at_blanks(text_, tokens_);
  }
  return tokens_;
}

std::vector<Extent> TokenSplitter::token_extents() const {
  std::vector<Extent> extents;
  extents.reserve(tokens_.size());
  for (const std::string_view token : tokens_) {
    const std::size_t start = token.data() - text_.data();
    extents.push_back({start, start + token.size()});
  }
  return extents;
}

void TokenSplitter::join_pieces(std::string_view text) {
  text::split_at_blanks(text, tokens_);
  joined_.clear();
  pieces_.clear();
  bool continued = false;
  for (std::string_view piece : tokens_) {
    bool starts_word = !continued;
    if (subwords_ == Subwords::sentencepiece) {
      starts_word = piece.starts_with(word_start_mark);
      if (starts_word) piece.remove_prefix(word_start_mark.size());
    } else {
      continued = piece.ends_with(continuation_mark);
      if (continued) piece.remove_suffix(continuation_mark.size());
    }
    if (starts_word && !joined_.empty()) joined_ += ' ';
    // A piece that is only a mark goes with what follows it.
    pieces_.push_back({joined_.size(), joined_.size() + std::max<std::size_t>(piece.size(), 1)});
    joined_ += piece;
  }
}

}  // namespace interlin::aligner
