#pragma once

#include <span>
#include <vector>

#include "interlin/tagger/sentence.hpp"
#include "tagger/morphology/bundle_cache.hpp"
#include "tagger/morphology/bundle_chain.hpp"
#include "tagger/morphology/morphology.hpp"

namespace interlin::tagger {

/// Gives tagged words their features and lemmas. For one thread.
class Analyser {
 public:
  Analyser(const Morphology& morphology, const WordList& words);

  /// `tags` has one for each word, and there is at least one.
  void analyse(std::span<Word> words, std::span<const Label> tags);

 private:
  const Morphology& morphology_;
  BundleGuesser::KnownWords evidence_;
  BundleCache cache_;
  BundleChain chain_;
  std::vector<std::size_t> firsts_;
  std::vector<std::uint32_t> best_;
  /// For each candidate in the cache: its place in `lemmas_`, once it has been asked for.
  std::vector<WordId> lemma_ids_;
  text::StringList lemmas_;
};

}  // namespace interlin::tagger
