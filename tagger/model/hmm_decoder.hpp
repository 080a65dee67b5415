#pragma once

#include <span>
#include <vector>

#include "interlin/hmm/workspace.hpp"
#include "tagger/model/pair_trellis.hpp"

namespace interlin::tagger {

/// Applies the counted HMM to one sentence after another. For one thread.
class HmmDecoder {
 public:
  HmmDecoder(const Inventory& inventory, const CountedHmm& hmm) : cache_(inventory, hmm) {}

  /// Takes the next sentence: a range of at least one form.
  template <class Forms>
  void assign(const Forms& forms) {
    cache_.trim();
    padded_.assign(padding, {});
    for (const std::string_view form : forms) {
      padded_.push_back(cache_.profile(form));
    }
    padded_.resize(padded_.size() + padding);
  }

  /// The sentence's words, with `padding` more at each end.
  std::span<const WordProfile> padded_words() const { return padded_; }
  PairTrellis trellis() const { return {cache_, padded_}; }

  /// Each word's readings, weighted by their probability in this sentence.
  const Lattice& posteriors();

 private:
  WordCache cache_;
  std::vector<WordProfile> padded_;
  hmm::Workspace<float> workspace_;
  Lattice posteriors_;
};

}  // namespace interlin::tagger
