#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/bitext/segment.hpp"
#include "aligner/corpus/text_settings.hpp"
#include "interlin/aligner/bitext.hpp"
#include "interlin/segment/tokeniser.hpp"
#include "interlin/text/breaker.hpp"

namespace interlin::aligner {

inline constexpr std::string_view word_start_mark = "\u2581";
inline constexpr std::string_view continuation_mark = "@@";

/// The byte that a piece of SentencePiece such as `<0xE2>` stands for; a space for a control code.
std::optional<char> byte_of_piece(std::string_view piece);

struct Splitting {
  Tokenisation tokenisation = Tokenisation::own;
  Subwords subwords = Subwords::none;
};

/// Turns one side of a segment into the tokens that are aligned. Keep one for each thread.
class TokenSplitter {
 public:
  explicit TokenSplitter(const Splitting& splitting = {});

  /// Valid until the next call, and while `text` lives.
  std::span<const std::string_view> split(std::string_view text);

  /// The same for a side without its codes.
  std::span<const std::string_view> split(const Segment& segment, Side side) {
    return split(segment.words(side, words_));
  }

  /// The last text that was split, with its pieces joined into words.
  std::string_view text() const { return text_; }
  /// Where in that its tokens are, and its pieces.
  std::vector<Extent> token_extents() const;
  std::span<const Extent> piece_extents() const { return pieces_; }

 private:
  void join_pieces(std::string_view text);
  void add_piece(std::string_view piece);

  Subwords subwords_;
  std::optional<segment::Tokeniser> tokeniser_;
  std::string_view text_;
  std::string words_;
  std::string joined_;
  std::vector<Extent> pieces_;
  std::vector<std::string_view> tokens_;
};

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
