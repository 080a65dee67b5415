#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace interlin::tagger {

struct Accuracy {
  std::size_t right = 0;
  std::size_t total = 0;

  double percent() const { return total == 0 ? 0 : 100.0 * right / total; }
};

/// How a tagger's tags compare with gold ones.
struct Scores {
  struct Tag {
    std::string name;
    /// Among the words that were given this tag, and among those that should have been.
    Accuracy precision = {};
    Accuracy recall = {};
  };
  struct Confusion {
    std::string gold;
    std::string given;
    std::size_t count = 0;
  };

  /// Whether the tags are induced classes, each counted as the gold tag that it most often meets.
  bool is_many_to_one = false;
  Accuracy overall;
  /// Among the words that training never met.
  Accuracy unknown_words;
  /// As the CoNLL 2018 script counts them. Of no words, unless the model and the gold have them.
  Accuracy features = {};
  Accuracy lemmas = {};
  /// Both by falling count.
  std::vector<Tag> tags;
  std::vector<Confusion> confusions;
  /// Like `features`, for a model that gives XPOS beside its tags.
  Accuracy xpos = {};
};

/// How many of the things that the gold has, and of those that were found, are in both.
struct Overlap {
  std::size_t right = 0;
  std::size_t gold = 0;
  std::size_t found = 0;

  double f1() const { return right == 0 ? 0 : 200.0 * right / (gold + found); }
};

/// How a tagger does on the gold's running text, as the CoNLL 2018 script counts.
struct TextScores {
  Overlap sentences;
  Overlap tokens;
  Overlap words;
  Overlap tags;
  /// Of no words, unless both the model and the gold have them.
  Overlap features;
  Overlap lemmas;
};

}  // namespace interlin::tagger
