#pragma once

#include <vector>

#include "interlin/classifier/weights.hpp"
#include "tagger/model/guesser.hpp"
#include "tagger/morphology/analyses.hpp"

namespace interlin::tagger {

/// Which bundles a word may have, given its tag but no context: those that it was seen with, and
/// those that its spelling and its relatives suggest.
class BundleGuesser {
 public:
  /// What it knows besides its weights.
  struct KnownWords {
    const WordList& words;
    const Bundles& bundles;
    const Analyses& analyses;
  };

  static BundleGuesser train(const KnownWords& evidence);

  /// Sets `candidates` to a few, with their probabilities, the likeliest first.
  void guess(const KnownWords& evidence, const SpelledWord& word, Label tag,
             std::vector<Candidate>& candidates) const;

  void save(io::ModelWriter& writer) const;
  static BundleGuesser load(io::ModelReader& reader, const Bundles& bundles);

 private:
  /// One for each tag, so that the cost goes by that tag's bundles alone.
  std::vector<classifier::Weights> by_tag_;
};

}  // namespace interlin::tagger
