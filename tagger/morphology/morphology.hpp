#pragma once

#include "tagger/model/inventory.hpp"
#include "tagger/morphology/lemmatiser.hpp"

namespace interlin::tagger {

/// What a model knows of features and lemmas, which are chosen once a sentence has its tags.
struct Morphology {
  /// Empty in a model of tags alone.
  Bundles bundles;
  Analyses analyses;
  BundleGuesser guesser;
  /// Those of the BundleChain.
  classifier::Weights chain{classifier::Outcomes()};
  Lemmatiser lemmatiser;

  bool has_features() const { return bundles.part_count() > 0; }
  bool has_lemmas() const { return lemmatiser.lemma_count() > 0; }

  void save(io::ModelWriter& writer) const;
  static Morphology load(io::ModelReader& reader, const Inventory& inventory);
};

}  // namespace interlin::tagger
