#include "aligner/formats/token_splitter.hpp"

#include <algorithm>
#include <charconv>

#include "interlin/text/unicode.hpp"

namespace interlin::aligner {

namespace {

/// The byte that a piece such as `<0xE2>` stands for, unless it is a space or a control character.
std::optional<char> byte_of(std::string_view piece) {
  unsigned char byte = 0;
  if (piece.size() != 6 || !piece.starts_with("<0x") || !piece.ends_with('>') ||
      std::from_chars(&piece[3], &piece[5], byte, 16).ptr != &piece[5] || byte <= ' ') {
    return {};
  }
  return static_cast<char>(byte);
}

}  // namespace

TokenSplitter::TokenSplitter(const Splitting& splitting) : subwords_(splitting.subwords) {
  if (splitting.tokenisation == Tokenisation::words) tokeniser_.emplace();
}

std::span<const std::string_view> TokenSplitter::split(std::string_view text) {
  // Bytes that spell no characters stay as they are written.
  if (subwords_ != Subwords::none && join_pieces(text, true) && !text::is_valid_utf8(joined_))
    join_pieces(text, false);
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

bool TokenSplitter::join_pieces(std::string_view text, bool decode_bytes) {
  text::split_at_blanks(text, tokens_);
  joined_.clear();
  pieces_.clear();
  bool continued = false;
  bool has_bytes = false;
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
    const std::optional<char> byte =
        decode_bytes && subwords_ == Subwords::sentencepiece ? byte_of(piece) : std::nullopt;
    if (byte) piece = {&*byte, 1};
    has_bytes = has_bytes || byte;
    // A piece that is only a mark goes with what follows it.
    pieces_.push_back({joined_.size(), joined_.size() + std::max<std::size_t>(piece.size(), 1)});
    joined_ += piece;
  }
  return has_bytes;
}

}  // namespace interlin::aligner
