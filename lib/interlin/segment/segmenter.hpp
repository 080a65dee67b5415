#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/segment/conventions.hpp"
#include "interlin/segment/listed_words.hpp"
#include "interlin/segment/passages.hpp"
#include "interlin/segment/sentence.hpp"

namespace interlin::segment {

/// Cuts running text into sentences and words. For one thread.
class Segmenter {
 public:
  /// `listed` are a user's words.
  explicit Segmenter(const Conventions& conventions, const text::Vocabulary& listed = {})
      : conventions_(&conventions), listed_(listed, conventions.known) {}

  /// Appends the passage's sentences.
  void segment(const Passage& passage, std::vector<Sentence>& sentences);

 private:
  void join_lines(std::string_view text);
  /// Where a byte of `paragraph_` was before its lines were joined.
  std::size_t origin_of(std::size_t byte) const;
  void find_tokens();
  bool ends_sentence(std::size_t first, std::size_t next);
  void add_token(std::size_t index, Sentence& sentence);
  static void add_words(const Expansion& expansion, const Word& token, Sentence& sentence);
  std::size_t character_at(std::size_t origin);

  const Conventions* conventions_;
  ListedWords listed_;
  Atomiser atomiser_;
  std::string_view original_;
  std::string paragraph_;  // Without its line ends.
  /// For each line end that left no space: the byte that follows, here and in the original.
  std::vector<std::pair<std::size_t, std::size_t>> joins_;
  /// Bytes of `paragraph_`.
  std::vector<std::size_t> after_headings_;
  std::vector<Piece> atoms_;
  std::vector<bool> starts_token_;
  std::vector<Piece> tokens_;
  classifier::Choice choice_;
  /// A place in the original, counted in both ways. It only moves forward.
  std::size_t byte_ = 0;
  std::size_t character_ = 0;
};

}  // namespace interlin::segment
