#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "aligner/words/inference/fixed_count.hpp"
#include "aligner/words/model/jumps.hpp"
#include "interlin/hmm/workspace.hpp"
#include "interlin/kernels/banded.hpp"

namespace interlin::aligner {

/// Where a trellis adds its expected moves.
struct MoveTally {
  /// Laid out as MoveRows says.
  std::span<FixedCount> counts;
  /// The posteriors under way. Jumps to a word less likely than `least` are not worth counting.
  const hmm::StepTable<float>& posteriors;
  float least = 0;
  /// Scratch.
  std::vector<std::uint32_t>& places;

  void add(std::size_t row, std::size_t move, float count) const {
    counts[row * move_kinds + move] += to_fixed(count);
  }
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

  /// Sets up a pair from its words' classes, which must outlive its use. Both lists begin with
  /// `sentence_start`.
  void reset(const JumpTable& jumps, std::span<const WordClass> given,
             std::span<const WordClass> predicted);

  /// After `reset`, open each step with the weight of NULL predicting its word.
  void open_step(std::size_t step, float null_weight) {
    constexpr std::size_t block = kernels::padded<float>(1);  // A fixed size unrolls.
    const float resting = jumps_->null_probability * null_weight;
    float* const row = &emissions_[step * 2 * places_];
    row[0] = 0;
    std::fill_n(row + places_ - block, block, 0.0F);
    for (std::size_t place = 0; place < places_; place += block)
      std::fill_n(row + places_ + place, block, resting);
  }
  /// Then fill in the weight of each given word predicting it.
  std::span<float> link_weights(std::size_t step) {
    return {&emissions_[step * 2 * places_ + 1], words()};
  }

  std::size_t places() const { return places_; }
  /// The trellis's moves, for the kernels.
  const kernels::Band& band() const { return band_; }

  std::size_t length() const { return predicted_.size() - 1; }
  std::size_t width(std::size_t /*step*/) const { return 2 * places_; }
  void initial(std::span<float> out) const;
  void final(std::span<float> out) const;
  std::span<const float> emissions(std::size_t step) const {
    return {&emissions_[step * 2 * places_], 2 * places_};
  }
  void forward(std::size_t step, std::span<const float> in, std::span<float> out) const {
    kernels_->forward(band_, factors_[step].data(), in.data(), out.data());
  }
  void backward(std::size_t step, std::span<const float> in, std::span<float> out) const {
    kernels_->backward(band_, factors_[step].data(), in.data(), out.data());
  }
  void best_predecessors(std::size_t step, std::span<const float> in, std::span<float> out,
                         std::span<hmm::State> from) const;

  void count_transitions(std::size_t step, std::span<const float> before,
                         std::span<const float> after, MoveTally& tally) const;
  /// Counts the first move and the last, once the posteriors are complete.
  void count_edges(MoveTally& tally) const;

 private:
  std::size_t words() const { return given_.size() - 1; }
  float diagonal(std::size_t bucket, std::size_t place) const {
    return band_.diagonals[bucket * (places_ + kernels::band_margin) + place];
  }
  void lay_out_jumps();
  void count_moves(std::size_t step, const MoveRow& made, const MoveTally& tally) const;

  const kernels::Banded* kernels_ = nullptr;
  const JumpTable* jumps_ = nullptr;
  std::span<const WordClass> given_;
  std::span<const WordClass> predicted_;
  std::size_t places_ = 0;
  kernels::Band band_{};
  kernels::AlignedVector<float> band_storage_;
  kernels::AlignedVector<float> emissions_;
  /// For each step, how its words' classes scale each kind of move.
  std::vector<MoveRow> factors_;
};

}  // namespace interlin::aligner
