#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "interlin/classifier/weights.hpp"
#include "interlin/hmm/arc_steps.hpp"
#include "interlin/hmm/workspace.hpp"
#include "tagger/model/bundles.hpp"
#include "tagger/model/guesser.hpp"

namespace interlin::tagger {

/// A tagged word, as the chain sees it.
struct Token {
  Token() = default;
  Token(const SpelledWord& word, Label its_tag);

  Label tag = edge;
  Feature key = 0;
  Feature suffix = 0;
  Feature short_suffix = 0;
  WordKind kind = WordKind::punctuation;
};

/// One sentence as a first-order chain over each word's candidate bundles, with log-linear weights:
/// a conditional random field. A candidate's features count on their own as well as together, and
/// an arc weighs whether two neighbours agree in them. For one thread.
class BundleChain : public hmm::ArcSteps<BundleChain> {
 public:
  BundleChain(const Bundles& bundles, const classifier::Weights& weights)
      : bundles_(bundles), weights_(weights) {}

  static classifier::Outcomes outcomes_of(const Bundles& bundles) {
    return classifier::Outcomes(1 + bundles.part_count() + bundles.size());
  }

  /// Takes a sentence of at least one word. Both arguments must outlive its use.
  void assign(std::span<const Token> tokens, const Lattice& candidates);
  /// For each word, the index of its likeliest candidate.
  void decode(std::vector<std::uint32_t>& best);
  /// Takes a step towards the right candidates, for the learner whose weights the chain has.
  void learn(std::span<const std::uint32_t> answers, classifier::Learner& learner);

  std::size_t length() const { return tokens_.size(); }
  std::size_t width(std::size_t step) const { return (*candidates_)[step].size(); }
  std::span<const float> emissions(std::size_t step) const {
    return {&emissions_[candidates_->start(step)], width(step)};
  }
  static void initial(std::span<float> weights) { std::ranges::fill(weights, 1.0F); }
  static void final(std::span<float> weights) { std::ranges::fill(weights, 1.0F); }
  template <class Visit>
  void for_each_arc(std::size_t step, Visit visit) const {
    const float* weight = arcs_[step].data();
    for (std::size_t from = 0; from < width(step - 1); ++from) {
      for (std::size_t to = 0; to < width(step); ++to) visit(from, to, *weight++);
    }
  }

 private:
  void describe_word(std::size_t step);
  /// Fills `found_` with the columns in which a word's candidates differ.
  void find_columns(std::size_t step);
  template <class Visit>
  void for_each_column(std::size_t step, Bundle bundle, Visit visit);
  void weigh_word(std::size_t step);
  std::span<const Feature> describe_arc(Bundle from, Bundle to);
  float weigh_arc(Bundle from, Bundle to);

  const Bundles& bundles_;
  const classifier::Weights& weights_;
  std::span<const Token> tokens_;
  const Lattice* candidates_ = nullptr;
  Rows<Feature> features_;
  Lattice columns_;
  std::vector<float> emissions_;
  Rows<float> arcs_;
  absl::flat_hash_map<std::uint32_t, float> known_arcs_;
  std::vector<Candidate> found_;
  std::vector<Feature> arc_features_;
  hmm::Workspace<float> workspace_;
};

}  // namespace interlin::tagger
