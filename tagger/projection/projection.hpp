#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "interlin/tagger/linked_pair.hpp"
#include "tagger/model/labels.hpp"
#include "tagger/model/word_list.hpp"
#include "tagger/tagging/engine.hpp"

namespace interlin::tagger {

/// Carries tags from one language to another across word links. All links of a target word vote
/// on its tags, so every pair must be added before any is labelled.
class Projection {
 public:
  explicit Projection(const Engine& engine) : engine_(engine) {}

  /// `source` has been tagged by the engine, and the links lie within both sides.
  void add(const Sentence& source, std::span<const std::string> target,
           std::span<const Link> links);

  /// Calls `visit` with each target sentence in order. Doubtful words have no tag.
  void label(const std::function<void(const Sentence&)>& visit) const;

 private:
  /// A target word, and the tag that its own links suggest with their confidence.
  struct Token {
    WordId spelling = 0;
    Candidate suggestion = {};
  };

  struct Facts {
    WordId key = 0;
    /// The tag that the spelling alone tells, or `edge`.
    Label evident_tag = edge;
  };

  WordId add_spelling(const std::string& form);
  Lattice elect() const;

  const Engine& engine_;
  text::Vocabulary spellings_;
  text::Vocabulary keys_;
  std::vector<Facts> facts_;  // By spelling.
  Rows<Token> sentences_;
};

}  // namespace interlin::tagger
