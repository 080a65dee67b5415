#pragma once

#include <span>
#include <string>
#include <vector>

#include "interlin/tagger/sentence.hpp"
#include "tagger/morphology/bundle_chain.hpp"
#include "tagger/morphology/morphology.hpp"

namespace interlin::tagger {

/// Works out a word's candidate bundles when it first comes with a tag, and remembers them. For
/// one thread.
class BundleCache {
 public:
  /// What the arguments refer to must outlive the cache.
  BundleCache(const BundleGuesser& guesser, const BundleGuesser::Evidence& evidence)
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
  BundleGuesser::Evidence evidence_;
  text::Vocabulary known_;  // A form, and the two bytes of its tag.
  std::vector<Token> known_tokens_;
  Lattice known_candidates_;
  std::string key_;
  std::vector<Candidate> guessed_;
  std::vector<Token> tokens_;
  Lattice candidates_;
};

/// Gives tagged words their features and lemmas. For one thread.
class Analyser {
 public:
  Analyser(const Morphology& morphology, const WordList& words);

  /// `tags` has one for each word, and there is at least one.
  void analyse(std::span<Word> words, std::span<const Label> tags);

 private:
  const Morphology& morphology_;
  BundleGuesser::Evidence evidence_;
  BundleCache cache_;
  BundleChain chain_;
  std::vector<std::size_t> firsts_;
  std::vector<std::uint32_t> best_;
  /// For each candidate in the cache: its place in `lemmas_`, once it has been asked for.
  std::vector<WordId> lemma_ids_;
  text::StringList lemmas_;
};

}  // namespace interlin::tagger
