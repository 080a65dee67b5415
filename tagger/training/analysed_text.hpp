#pragma once

#include <cstddef>
#include <vector>

#include "interlin/execution/execution.hpp"
#include "interlin/tagger/sentence.hpp"
#include "tagger/morphology/morphology.hpp"

namespace interlin::tagger {

/// The sentences of a corpus that can teach features, lemmas and XPOS.
class AnalysedText {
 public:
  /// Keeps a sentence whose words all have tags, which `inventory` must know by the time of
  /// `learn`. Throws Error if there are too many bundles.
  void add(const Sentence& sentence, const WordList& words);
  /// Ends a file or a run of sentences. If it has no feature at all, then it does not say that its
  /// words have none, and is dropped where others have features.
  void end_source();

  /// Empty if no word has any of them. Call it once, after the last `add`.
  Morphology learn(const Inventory& inventory, const Execution& execution);
  /// The sentences that `learn` has learned from, with the numbers of its bundles.
  std::span<const std::vector<Analysis>> taught() const { return taught_; }

 private:
  struct Source {
    std::size_t end = 0;
    bool has_features = false;
  };

  std::vector<std::vector<Analysis>> sentences_;
  std::vector<std::vector<Analysis>> taught_;
  text::Vocabulary bundle_names_;  // A tag, a tab and the features.
  text::Vocabulary lemmas_;
  std::vector<std::vector<Label>> xpos_;
  text::Vocabulary xpos_names_;
  std::vector<Source> sources_{1};
};

}  // namespace interlin::tagger
