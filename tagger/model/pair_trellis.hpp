#pragma once

#include <span>
#include <vector>

#include "interlin/hmm/arc_steps.hpp"
#include "tagger/model/word_cache.hpp"

namespace interlin::tagger {

/// The places beyond each end of a sentence that a padded sequence of profiles has.
inline constexpr std::size_t padding = 2;

/// The counted HMM on one sentence, as a trellis. A state is a pair of readings, and has the number
/// `this word's reading * the previous word's readings + the previous word's reading`.
///
/// Most steps have a handful of arcs, so that leaving a loop costs more than its arithmetic. Their
/// weights are therefore listed once, and the innermost loops are unrolled.
class PairTrellis {
 public:
  using Number = float;

  /// `padded` holds at least one word between its default profiles.
  void assign(const WordCache& cache, std::span<const WordProfile> padded);

  std::size_t length() const { return steps_.size() - 1; }
  std::size_t width(std::size_t step) const { return steps_[step + 1].state - steps_[step].state; }

  std::span<const float> emissions(std::size_t step) const {
    return {&emissions_[steps_[step].state], width(step)};
  }

  void initial(std::span<float> weights) const {
    std::copy_n(arcs_.begin(), weights.size(), weights.begin());
  }

  void final(std::span<float> weights) const { std::ranges::copy(endings_, weights.begin()); }

  void forward(std::size_t step, std::span<const float> before, std::span<float> after) const;
  void backward(std::size_t step, std::span<const float> after, std::span<float> before) const;
  void best_predecessors(std::size_t step, std::span<const float> before, std::span<float> after,
                         std::span<hmm::State> origins) const {
    hmm::best_arcs(*this, step, before, after, origins);
  }

  /// Calls `visit(from, to, weight)` for each arc into `step`.
  template <class Visit>
  void for_each_arc(std::size_t step, Visit visit) const {
    const auto [state, arc, firsts, seconds] = steps_[step];
    for (std::size_t index = 0; index < width(step) * firsts; ++index) {
      visit(index % (seconds * firsts), index / firsts, arcs_[arc + index]);
    }
  }

 private:
  struct Step {
    /// Where its states and arcs begin. The arcs are by state, then by the first reading.
    std::size_t state;
    std::size_t arc;
    /// The numbers of readings of the two words before it.
    std::size_t firsts = 0;
    std::size_t seconds = 0;
  };

  void add_step(const WordCache& cache, std::span<const WordProfile, 3> words);

  std::vector<Step> steps_;
  std::vector<float> emissions_;
  std::vector<float> arcs_;
  std::vector<float> endings_;
};

}  // namespace interlin::tagger
