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
    look_up(forms);
    build_trellis();
  }

  /// The first half of `assign`. Returns whether the ids of earlier sentences have become void.
  template <class Forms>
  bool look_up(const Forms& forms) {
    const bool starts_anew = cache_.trim();
    ids_.clear();
    for (const std::string_view form : forms) ids_.push_back(cache_.enter(form));
    return starts_anew;
  }
  /// Between the halves: allows the word at `index`, which has this form, only one tag.
  void settle(std::size_t index, std::string_view form, Label tag) {
    ids_[index] = cache_.enter(form, tag);
  }
  void build_trellis();
  /// A small number for each form of the sentence.
  std::span<const WordId> ids() const { return ids_; }

  /// The sentence's words, with `padding` more at each end.
  std::span<const WordProfile> padded_words() const { return padded_; }
  const PairTrellis& trellis() const { return trellis_; }

  /// Each word's readings, weighted by their probability in this sentence.
  const Lattice& posteriors();

 private:
  WordCache cache_;
  std::vector<WordId> ids_;
  std::vector<WordProfile> padded_;
  PairTrellis trellis_;
  hmm::Workspace<float> workspace_;
  Lattice posteriors_;
};

}  // namespace interlin::tagger
