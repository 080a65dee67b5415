#pragma once

#include <span>
#include <string>
#include <vector>

#include "interlin/classifier/weights.hpp"
#include "tagger/model/bundles.hpp"
#include "tagger/model/guesser.hpp"
#include "tagger/morphology/bundle_chain.hpp"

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

/// Works out a word's candidate bundles when it first comes with a tag, and remembers them. For
/// one thread.
class BundleCache {
 public:
  /// What the arguments refer to must outlive the cache.
  BundleCache(const BundleGuesser& guesser, const BundleGuesser::KnownWords& evidence)
      : guesser_(guesser), evidence_(evidence) {}

  /// Starts a sentence. All is forgotten if there is much, so that memory stays flat.
  void begin();
  /// Adds the next word. Returns where its candidates start among all that are remembered.
  std::size_t add(std::string_view form, Label tag);

  std::span<const Token> tokens() const { return tokens_; }
  const Lattice& candidates() const { return candidates_; }
  /// How many candidates are remembered.
  std::size_t size() const { return known_candidates_.items().size(); }

 private:
  const BundleGuesser& guesser_;
  BundleGuesser::KnownWords evidence_;
  text::Vocabulary known_;  // A form, and the two bytes of its tag.
  std::vector<Token> known_tokens_;
  Lattice known_candidates_;
  std::string key_;
  std::vector<Candidate> guessed_;
  std::vector<Token> tokens_;
  Lattice candidates_;
};

}  // namespace interlin::tagger
