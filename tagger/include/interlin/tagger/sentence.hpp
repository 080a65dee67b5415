#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "interlin/options/names.hpp"
#include "interlin/segment/sentence.hpp"

namespace interlin::tagger {

using segment::for_each_token;
using segment::Multiword;

/// The CoNLL-U column that a model's tags belong in. The numbers are written to model files.
enum class Tagset : std::uint32_t { upos = 0, xpos = 1 };
inline const Names<Tagset> tagset_names = {{"upos", Tagset::upos}, {"xpos", Tagset::xpos}};

struct Word {
  std::string form;
  /// Empty for a word without one.
  std::string tag = {};
  /// Where the word stands in the text it was cut from, in characters, `end` excluded.
  std::size_t start = 0;
  std::size_t end = 0;
  /// How sure the tagger is of `tag`.
  float probability = 0;
  bool space_after = true;
  /// Both are empty for a word without any. Features are as in CoNLL-U: `Case=Dat|Number=Plur`.
  std::string lemma = {};
  std::string features = {};
  /// The treebank's own tag, where `tag` is the universal one.
  std::string xpos = {};

  bool has_tag() const { return !tag.empty() && tag != "_"; }
};

/// The lines that a sentence was read from, and the places in them that are written anew.
struct Layout {
  enum class Field : std::uint8_t { id, tag, lemma, xpos, features, further_columns };
  struct Hole {
    std::uint32_t offset;
    std::uint32_t size;
    Field field;
    std::uint32_t word;
  };

  std::string lines;
  /// In order.
  std::vector<Hole> holes;
};

struct Sentence {
  std::vector<Word> words;
  /// In the order of their words.
  std::vector<Multiword> multiwords = {};
  /// The sentence as it was written; empty where only its tokens are known.
  std::string text = {};
  bool starts_paragraph = false;
  /// Empty unless the sentence is on its way from a file to another of the same format.
  Layout layout = {};
};

/// A sentence of these tokens, without tags. Offsets refer to the tokens joined by spaces.
Sentence sentence_of(std::span<const std::string> tokens);

/// The sentences of the file with this path, or one sentence.
using Source = std::variant<std::string, Sentence>;

}  // namespace interlin::tagger
