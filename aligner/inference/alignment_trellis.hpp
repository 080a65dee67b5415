#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "aligner/model/jumps.hpp"
#include "interlin/hmm/workspace.hpp"
#include "interlin/kernels/banded.hpp"

namespace interlin::aligner {

/// Counts are summed as multiples of this, so that the order of the additions does not matter.
inline constexpr float count_unit = 1.0F / (1 << 24);
using FixedCount = std::int64_t;
inline FixedCount to_fixed(float count) { return static_cast<FixedCount>(count / count_unit); }

/// Where a trellis adds its expected moves.
struct MoveTally {
  /// Laid out as the rows of JumpCounts.
  std::span<FixedCount> counts;
  /// The posteriors under way. Jumps to a word less likely than `least` are not worth counting.
  const hmm::StepTable<float>& posteriors;
  float least = 0;
};

/// One direction of one sentence pair as an HMM: a step for each predicted word, and as its state
/// the given word that it links to.
///
/// Place 0 is the start of the given sentence, and its words follow from 1. State `place` means
/// "linked to this place"; state `places() + place` means "linked to NULL, with the latest link
/// still at this place", from where the next jump is measured.
class AlignmentTrellis {
 public:
  using Number = float;

  /// Sets up a pair from its words' classes, which must outlive its use.
  void reset(const JumpTable& jumps, std::span<const WordClass> given,
             std::span<const WordClass> predicted);

  /// To fill after `reset`: the weight of each given word predicting the word at `step`.
  std::span<float> link_weights(std::size_t step) {
    return {&emissions_[step * 2 * places_ + 1], given_.size()};
  }
  void set_null_weight(std::size_t step, float weight);

  std::size_t places() const { return places_; }
  /// The trellis's moves, for the kernels.
  const kernels::Band& band() const { return band_; }

  std::size_t length() const { return predicted_.size(); }
  std::size_t width(std::size_t /*step*/) const { return 2 * places_; }
  void initial(std::span<float> out) const;
  void final(std::span<float> out) const;
  std::span<const float> emissions(std::size_t step) const {
    return {&emissions_[step * 2 * places_], 2 * places_};
  }
  void forward(std::size_t step, std::span<const float> in, std::span<float> out) const {
    kernels_->forward(band_, factors(step).data(), in.data(), out.data());
  }
  void backward(std::size_t step, std::span<const float> in, std::span<float> out) const {
    kernels_->backward(band_, factors(step).data(), in.data(), out.data());
  }
  void best_predecessors(std::size_t step, std::span<const float> in, std::span<float> out,
                         std::span<hmm::State> from) const;

  void count_transitions(std::size_t step, std::span<const float> before,
                         std::span<const float> after, MoveTally& tally) const;
  /// Counts the first move and the last, once the posteriors are complete.
  void count_edges(MoveTally& tally) const;

 private:
  const MoveRow& factors(std::size_t step) const { return factors_[step]; }
  float diagonal(std::size_t bucket, std::size_t place) const {
    return band_.diagonals[bucket * (places_ + kernels::band_margin) + place];
  }
  WordClass class_at(std::size_t place) const {
    return place == 0 ? WordClass{WordClasses::sentence_start} : given_[place - 1];
  }
  void lay_out_jumps();

  std::vector<MoveRow> factors_;
  const kernels::Banded* kernels_ = nullptr;
  const JumpTable* jumps_ = nullptr;
  std::span<const WordClass> given_;
  std::span<const WordClass> predicted_;
  std::size_t places_ = 0;
  kernels::Band band_{};
  kernels::AlignedVector<float> band_storage_;
  kernels::AlignedVector<float> emissions_;
};

}  // namespace interlin::aligner
