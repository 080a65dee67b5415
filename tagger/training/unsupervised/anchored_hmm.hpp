#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "interlin/hmm/arc_steps.hpp"
#include "tagger/model/labels.hpp"
#include "tagger/model/tag_list.hpp"

namespace interlin::tagger {

/// A sentence as the numbers of its symbols.
using Symbols = std::vector<std::uint32_t>;

/// Labels from this one on, the rarest, share their transitions.
inline constexpr std::size_t most_distinct_states = 512;
inline std::size_t state_of(Label label) {
  return std::min<std::size_t>(label, most_distinct_states - 1);
}

/// Where Baum-Welch starts, and how firmly it is held there. Left alone, it trades the tags that a
/// linguist would choose for ones that predict the next word better.
struct Start {
  /// For a tag set of `labels` labels, `edge` included.
  explicit Start(std::size_t labels)
      : states(state_of(labels - 1) + 1), transitions(states * states) {}

  std::size_t states;
  std::vector<Symbols> sentences;
  /// By symbol: the only tags that it may have, with P(tag | symbol).
  Lattice tags;
  /// By symbol: how many occurrences that distribution is worth. 0 leaves it free.
  std::vector<float> anchors;
  /// Counts, in a row for each state that they leave.
  std::vector<double> transitions;
  bool learns_transitions = true;

  void count_transition(Label from, Label to) {
    ++transitions[state_of(from) * states + state_of(to)];
  }
  std::vector<double> frequencies(std::size_t symbols) const {
    std::vector<double> counts(symbols);
    for (const Symbols& sentence : sentences) {
      for (const std::uint32_t symbol : sentence) ++counts[symbol];
    }
    return counts;
  }
};

class ChainTrellis;

/// A first-order HMM in which each symbol has a few possible tags, for `hmm::baum_welch`. Its
/// counts are the transitions', then one for each tag of each symbol.
class AnchoredHmm {
 public:
  using Number = float;

  /// `start` must outlive the model.
  explicit AnchoredHmm(const Start& start);

  std::size_t count_size() const { return transitions_.size() + emissions_.size(); }
  ChainTrellis trellis(const Symbols& sentence) const;
  void update(std::span<const double> counts);

  /// By symbol: P(tag | symbol).
  const Lattice& tags() const { return tags_; }
  std::span<const float> emissions(std::uint32_t symbol) const {
    return std::span(emissions_).subspan(tags_.start(symbol), tags_[symbol].size());
  }
  float transition(Label from, Label to) const { return transitions_[transition_index(from, to)]; }

  std::size_t transition_index(Label from, Label to) const {
    return state_of(from) * start_->states + state_of(to);
  }
  std::size_t emission_index(std::uint32_t symbol) const {
    return transitions_.size() + tags_.start(symbol);
  }

 private:
  void derive_emissions();

  const Start* start_;
  std::vector<double> frequencies_;
  Lattice tags_;
  std::vector<float> emissions_;

  std::vector<float> transitions_;
};

/// One sentence under an `AnchoredHmm`. A state is one of its symbol's tags.
class ChainTrellis : public hmm::ArcSteps<ChainTrellis> {
 public:
  ChainTrellis(const AnchoredHmm& model, const Symbols& sentence)
      : model_(&model), sentence_(sentence) {}

  std::size_t length() const { return sentence_.size(); }
  std::size_t width(std::size_t step) const { return tags(step).size(); }
  std::span<const Candidate> tags(std::size_t step) const {
    return model_->tags()[sentence_[step]];
  }
  std::span<const float> emissions(std::size_t step) const {
    return model_->emissions(sentence_[step]);
  }

  void initial(std::span<float> weights) const {
    std::ranges::transform(tags(0), weights.begin(), [&](const Candidate& first) {
      return model_->transition(edge, first.label);
    });
  }

  void final(std::span<float> weights) const {
    std::ranges::transform(tags(length() - 1), weights.begin(), [&](const Candidate& last) {
      return model_->transition(last.label, edge);
    });
  }

  /// Calls `visit(from, to, weight)` for each arc into `step`.
  template <class Visit>
  void for_each_arc(std::size_t step, Visit visit) const {
    const auto before = tags(step - 1);
    const auto after = tags(step);
    for (std::size_t to = 0; to < after.size(); ++to) {
      for (std::size_t from = 0; from < before.size(); ++from) {
        visit(from, to, model_->transition(before[from].label, after[to].label));
      }
    }
  }

  void count_transitions(std::size_t step, std::span<const float> before,
                         std::span<const float> after, std::span<float> counts) const {
    for_each_arc(step, [&](std::size_t from, std::size_t to, float weight) {
      counts[model_->transition_index(tags(step - 1)[from].label, tags(step)[to].label)] +=
          before[from] * weight * after[to];
    });
  }

  void count_states(std::size_t step, std::span<const float> posteriors,
                    std::span<float> counts) const {
    for (std::size_t state = 0; state < posteriors.size(); ++state) {
      const Label tag = tags(step)[state].label;
      counts[model_->emission_index(sentence_[step]) + state] += posteriors[state];
      if (step == 0) counts[model_->transition_index(edge, tag)] += posteriors[state];
      if (step + 1 == length()) counts[model_->transition_index(tag, edge)] += posteriors[state];
    }
  }

 private:
  const AnchoredHmm* model_;
  std::span<const std::uint32_t> sentence_;
};

inline ChainTrellis AnchoredHmm::trellis(const Symbols& sentence) const {
  return {*this, sentence};
}

}  // namespace interlin::tagger
