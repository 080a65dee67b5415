#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "interlin/io/model_file.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::aligner {

using WordClass = std::uint8_t;

/// Sorts one language's words into classes that tend to behave alike in word order: each frequent
/// word alone, then punctuation, numbers, each common ending, and the rest.
class WordClasses {
 public:
  static constexpr std::size_t frequent_words = 100;
  static constexpr std::size_t common_endings = 60;

  enum Fixed : WordClass { sentence_start, rest, punctuation, number, first_learned };
  static constexpr std::size_t count = first_learned + frequent_words + common_endings;

  WordClasses() = default;
  /// `words` come most frequent first.
  explicit WordClasses(const text::Vocabulary& words);

  WordClass of(std::string_view word) const;

  void save(io::ModelWriter& writer) const;
  void load(io::ModelReader& reader);

 private:
  text::Vocabulary frequent_;
  text::Vocabulary endings_;
};

}  // namespace interlin::aligner
