#pragma once

#include <span>
#include <string>
#include <vector>

#include "tagger/morphology/bundle_chain.hpp"
#include "tagger/morphology/bundle_guesser.hpp"

namespace interlin::tagger {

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
