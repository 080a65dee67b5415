#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "interlin/io/model_file.hpp"
#include "interlin/segment/sentence.hpp"
#include "interlin/segment/spelling.hpp"
#include "interlin/text/personal_data.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::segment {

/// What a treebank shows about a token, whatever its letter case. All 0 for an unknown one.
struct TokenHabits {
  /// Stands for its majority category.
  Feature category = 0;
  /// Whether it was seen capitalised, and in lower case, away from the start of a sentence.
  std::uint8_t capitalised = 0;
  std::uint8_t lower = 0;
  /// How often it starts a sentence, in a few steps.
  std::uint8_t opening = 0;
  /// Whether it was always one word. A model of format 1 or 2 does not say.
  std::uint8_t is_whole = 0;
};

/// The tokens of a treebank.
class TokenList {
 public:
  void add(const Sentence& sentence);
  /// Works out the habits of what has been added.
  void finish();
  void forget_if(const std::function<bool(std::string_view)>& test) {
    keys_ = text::with_stand_ins(keys_, test);
  }

  TokenHabits operator[](std::string_view key) const {
    const text::WordId id = keys_.find(key);
    return id == text::no_word ? TokenHabits{} : habits_[id];
  }

  void save(io::ModelWriter& writer) const;
  static TokenList load(io::ModelReader& reader);

 private:
  struct Tally {
    std::uint32_t occurrences = 0;
    std::uint32_t openings = 0;
    std::uint32_t lead = 0;  // Of the commonest category over all others, as in a majority vote.
    bool was_split = false;
  };

  Tally& add(std::string_view form, Feature category, bool opens_sentence);

  text::Vocabulary keys_;
  std::vector<TokenHabits> habits_;
  std::vector<Tally> tallies_;
};

}  // namespace interlin::segment
