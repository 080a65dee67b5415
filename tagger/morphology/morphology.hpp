#pragma once

#include <span>
#include <vector>

#include "interlin/tagger/sentence.hpp"
#include "tagger/encoding/opinions.hpp"
#include "tagger/model/inventory.hpp"
#include "tagger/morphology/bundle_chain.hpp"
#include "tagger/morphology/bundle_guesser.hpp"
#include "tagger/morphology/lemmatiser.hpp"
#include "tagger/morphology/xpos.hpp"

namespace interlin::tagger {

/// What a model knows of features, lemmas and XPOS, which are chosen once a sentence has its tags.
struct Morphology {
  /// Empty in a model of tags alone.
  Bundles bundles;
  Analyses analyses;
  BundleGuesser guesser;
  /// Those of the BundleChain.
  classifier::Weights chain{classifier::Outcomes()};
  Lemmatiser lemmatiser;
  XposModel xpos;

  bool has_features() const { return bundles.part_count() > 0; }
  bool has_lemmas() const { return lemmatiser.lemma_count() > 0; }

  void save(io::ModelWriter& writer) const;
  static Morphology load(io::ModelReader& reader, const Inventory& inventory);
};

/// Gives tagged words their features, lemmas and XPOS. For one thread.
class Analyser {
 public:
  Analyser(const Morphology& morphology, const WordList& words);

  /// `tags` has one for each word, and there is at least one.
  void analyse(std::span<Word> words, std::span<const Label> tags, Opinions& opinions,
               bool wants_xpos);

 private:
  const Lattice& candidates_after(Opinions& opinions);
  /// The place of a word's bundle among the cache's candidates; for one that is not there, a spare.
  std::size_t slot_of(std::size_t step, Bundle bundle);
  void give_xpos(Word& word, std::size_t step, Bundle bundle, WordId& row);

  const Morphology& morphology_;
  BundleGuesser::KnownWords evidence_;
  BundleCache cache_;
  BundleChain chain_;
  Lattice reweighed_;
  std::vector<std::size_t> firsts_;
  std::vector<std::uint32_t> best_;
  /// For each candidate in the cache: its place in `lemmas_`, once it has been asked for.
  std::vector<WordId> lemma_ids_;
  text::StringList lemmas_;
  /// Likewise its row in `xpos_candidates_`.
  std::vector<WordId> xpos_rows_;
  Lattice xpos_candidates_;
  classifier::Choice choice_;
};

}  // namespace interlin::tagger
