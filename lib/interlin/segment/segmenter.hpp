#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/segment/conventions.hpp"
#include "interlin/segment/sentence.hpp"

namespace interlin::segment {

/// Cuts running text into sentences and words. For one thread.
class Segmenter {
 public:
  explicit Segmenter(const Conventions& conventions) : conventions_(&conventions) {}

  /// Appends the sentences of `paragraph`, whose first character is number `offset` of its text.
  /// With `is_one_sentence`, only `most_sentence_tokens` ends a sentence early.
  void segment(std::string_view paragraph, std::size_t offset, bool is_one_sentence,
               std::vector<Sentence>& sentences);

 private:
  void find_tokens();
  bool ends_sentence(std::size_t first, std::size_t next);
  void add_token(std::size_t index, Sentence& sentence);
  static void add_words(const Expansion& expansion, const Word& token, Sentence& sentence);
  std::size_t character_at(std::size_t byte);

  const Conventions* conventions_;
  Atomiser atomiser_;
  std::string paragraph_;  // With spaces for its line ends.
  std::vector<Piece> atoms_;
  std::vector<Piece> tokens_;
  learn::Choice choice_;
  /// A place in the paragraph, counted in both ways. It only moves forward.
  std::size_t byte_ = 0;
  std::size_t character_ = 0;
};

}  // namespace interlin::segment
