#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "interlin/tagger/scores.hpp"
#include "tagger/tagging/engine.hpp"

namespace interlin::tagger {

/// Compares a model's tags with gold tags. An induced class counts as the gold tag that it most
/// often meets ("many-to-one").
class Evaluation {
 public:
  explicit Evaluation(const Engine& engine) : engine_(engine) {}

  /// Words without a gold tag are not counted.
  void add(const Sentence& gold);
  Scores scores();

 private:
  struct WordCounts {
    std::size_t all = 0;
    std::size_t unknown = 0;
  };

  void tag_pending();
  void compare(const Sentence& gold, const Sentence& tagged);
  std::string meaning_of(const std::string& given) const;

  const Engine& engine_;
  /// They are tagged together, which suits an encoder.
  std::vector<Sentence> pending_;
  /// By the tag given, then by the gold tag.
  std::map<std::string, std::map<std::string, WordCounts>> counts_;
  Accuracy features_;
  Accuracy lemmas_;
  Accuracy xpos_;
  bool gold_has_features_ = false;
  bool gold_has_lemmas_ = false;
};

}  // namespace interlin::tagger
