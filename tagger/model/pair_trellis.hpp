#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tagger/core/arc_steps.hpp"
#include "tagger/model/word_cache.hpp"

namespace interlin::tagger {

/// The places beyond each end of a sentence that a padded sequence of profiles has.
inline constexpr std::size_t padding = 2;

/// The counted HMM on one sentence, as a trellis. A state is a pair of readings, and has the number
/// `this word's reading * the previous word's readings + the previous word's reading`.
///
/// Most steps have a handful of arcs, so that leaving a loop costs more than its arithmetic. They
/// are therefore listed once, and each pass runs one flat loop per step.
class PairTrellis : public ArcSteps<PairTrellis> {
 public:
  /// `padded` holds at least one word between its default profiles.
  void assign(const WordCache& cache, std::span<const WordProfile> padded);

  std::size_t length() const { return steps_.size() - 1; }
  std::size_t width(std::size_t step) const { return steps_[step + 1].state - steps_[step].state; }

  std::span<const float> emissions(std::size_t step) const {
    return {&emissions_[steps_[step].state], width(step)};
  }

  void initial(std::span<float> weights) const {
    for_each_arc(0,
                 [&](std::size_t /*from*/, std::size_t to, float weight) { weights[to] = weight; });
  }

  void final(std::span<float> weights) const { std::ranges::copy(endings_, weights.begin()); }

  /// Calls `visit(from, to, weight)` for each arc into `step`.
  template <class Visit>
  void for_each_arc(std::size_t step, Visit visit) const {
    for (std::size_t arc = steps_[step].arc; arc < steps_[step + 1].arc; ++arc) {
      visit(arcs_[arc].from, arcs_[arc].to, arcs_[arc].weight);
    }
  }

 private:
  struct Arc {
    std::uint16_t from;
    std::uint16_t to;
    float weight;
  };
  /// Where a step's states and arcs begin.
  struct Step {
    std::size_t state;
    std::size_t arc;
  };

  void add_step(const WordCache& cache, std::span<const WordProfile, 3> words);

  std::vector<Step> steps_;
  std::vector<float> emissions_;
  std::vector<Arc> arcs_;
  std::vector<float> endings_;
};

}  // namespace interlin::tagger
