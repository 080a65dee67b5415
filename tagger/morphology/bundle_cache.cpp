#include "tagger/morphology/bundle_cache.hpp"

namespace interlin::tagger {

void BundleCache::begin() {
  constexpr std::size_t most_words = 1U << 17;
  constexpr std::size_t most_bytes = 1U << 24;
  if (known_.size() > most_words || known_.memory_bytes() > most_bytes) {
    known_ = {};
    known_tokens_.clear();
    known_candidates_.clear();
  }
  tokens_.clear();
  candidates_.clear();
}

std::size_t BundleCache::add(std::string_view form, Label tag) {
  key_.assign(form).append({static_cast<char>(tag >> 8), static_cast<char>(tag)});
  const WordId id = known_.add(key_);
  if (id == known_tokens_.size()) {
    const SpelledWord word(form, evidence_.words);
    guesser_.guess(evidence_, word, tag, guessed_);
    known_tokens_.emplace_back(word, tag);
    known_candidates_.add_row(guessed_);
  }
  tokens_.push_back(known_tokens_[id]);
  candidates_.add_row(known_candidates_[id]);
  return known_candidates_.start(id);
}

}  // namespace interlin::tagger
