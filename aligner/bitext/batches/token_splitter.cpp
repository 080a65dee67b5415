#include "aligner/bitext/batches/token_splitter.hpp"

#include <algorithm>
#include <charconv>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// The character that the first of these pieces spell in bytes, or nothing.
std::string character_of(std::span<const std::string_view> pieces) {
  std::string bytes;
  for (const std::string_view piece : pieces.first(std::min<std::size_t>(pieces.size(), 4))) {
    const std::optional<char> byte = byte_of_piece(piece);
    if (!byte) break;
    bytes += *byte;
    if (text::is_valid_utf8(bytes)) return bytes;
  }
  return {};
}

/// One compound is no evidence.
constexpr std::size_t least_missing_spaces = 3;

}  // namespace

std::optional<char> byte_of_piece(std::string_view piece) {
  unsigned char byte = 0;
  if (piece.size() != 6 || !piece.starts_with("<0x") || !piece.ends_with('>') ||
      std::from_chars(&piece[3], &piece[5], byte, 16).ptr != &piece[5]) {
    return {};
  }
  return static_cast<char>(byte <= ' ' ? ' ' : byte);
}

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
  for (bool continued = true; pieces_.size() < tokens_.size();) {
    std::string_view piece = tokens_[pieces_.size()];
    if (subwords_ == Subwords::bpe) {
      if (!continued) joined_ += ' ';
      continued = piece.ends_with(continuation_mark);
      add_piece(piece.substr(0, piece.size() - (continued ? continuation_mark.size() : 0)));
    } else if (!byte_of_piece(piece)) {
      add_piece(piece);
    } else if (const std::string bytes = character_of(std::span(tokens_).subspan(pieces_.size()));
               bytes.empty()) {
      add_piece("\uFFFD");
    } else {
      for (const char& byte : bytes) add_piece({&byte, 1});
    }
  }
}

/// SentencePiece's mark is a space wherever it stands. A piece of nothing else goes with what
/// follows.
void TokenSplitter::add_piece(std::string_view piece) {
  const std::size_t start = joined_.size();
  for (std::size_t mark = 0; subwords_ == Subwords::sentencepiece &&
                             (mark = piece.find(word_start_mark)) != piece.npos;) {
    joined_ += piece.substr(0, mark);
    if (!joined_.empty()) joined_ += ' ';
    piece.remove_prefix(mark + word_start_mark.size());
  }
  joined_ += piece;
  const std::size_t first = std::min(joined_.find_first_not_of(' ', start), joined_.size());
  pieces_.push_back({first, std::max(joined_.size(), first + 1)});
}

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
