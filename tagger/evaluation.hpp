#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tagger/tagger.hpp"

namespace interlin::tagger {

struct Accuracy {
  std::size_t right = 0;
  std::size_t total = 0;

  double percent() const { return total == 0 ? 0 : 100.0 * right / total; }
};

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

  Accuracy overall;
  Accuracy unknown_words;
  /// Both by falling count.
  std::vector<Tag> tags;
  std::vector<Confusion> confusions;
};

/// Compares a tagger with gold tags. An induced class counts as the gold tag that it most often
/// meets ("many-to-one").
class Evaluation {
 public:
  explicit Evaluation(Tagger tagger) : tagger_(std::move(tagger)) {}

  /// Words without a gold tag are not counted.
  void add(const Sentence& gold);
  Scores scores() const;

 private:
  struct WordCounts {
    std::size_t all = 0;
    std::size_t unknown = 0;
  };

  std::string meaning_of(const std::string& given) const;

  Tagger tagger_;
  /// By the tag given, then by the gold tag.
  std::map<std::string, std::map<std::string, WordCounts>> counts_;
};

}  // namespace interlin::tagger
