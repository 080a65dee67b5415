#include "aligner/inference/alignment_trellis.hpp"

#include <algorithm>

namespace interlin::aligner {
namespace {

using kernels::band_margin;

constexpr std::size_t far_left = 0;
constexpr std::size_t far_right = jump_buckets - 1;
constexpr std::size_t moves = std::tuple_size_v<MoveRow>;

/// The most likely of several states, for the Viterbi step.
struct Best {
  float weight = 0;
  hmm::State state = 0;

  void offer(float other_weight, hmm::State other_state) {
    if (other_weight > weight) *this = {other_weight, other_state};
  }
};

}  // namespace

void AlignmentTrellis::reset(const JumpTable& jumps, std::span<const WordClass> given,
                             std::span<const WordClass> predicted) {
  kernels_ = kernels::Banded::dispatch();
  jumps_ = &jumps;
  given_ = given;
  predicted_ = predicted;
  places_ = kernels::padded<float>(given.size() + 1);
  emissions_.assign(length() * 2 * places_, 0);

  const std::size_t stride = places_ + band_margin;
  band_storage_.assign(band_margin + (jump_buckets + 1) * stride, 0);
  float* const diagonals = &band_storage_[band_margin];
  band_ = {places_, diagonals, diagonals + jump_buckets * stride};
  lay_out_jumps();
  factors_.resize(length());
  for (std::size_t step = 0; step < length(); ++step) {
    const MoveRow& a = jumps.rows[JumpCounts::arriving(predicted[step])];
    const MoveRow& b = jumps.rows[JumpCounts::following(step ? predicted[step - 1] : 0)];
    for (std::size_t move = 0; move < moves; ++move) factors_[step][move] = a[move] * b[move];
  }
}

/// Gives each place its class's distribution, cut to the jumps that stay in the sentence.
void AlignmentTrellis::lay_out_jumps() {
  const auto words = static_cast<std::ptrdiff_t>(given_.size());
  const float linked = 1 - jumps_->null_probability;
  const float even = linked * jumps_->uniform_share / words;
  for (std::ptrdiff_t place = 0; place <= words; ++place) {
    MoveRow row = jumps_->rows[JumpCounts::leaving(class_at(place))];
    float total = 0;
    for (std::size_t bucket = bucket_of(1 - place); bucket <= bucket_of(words - place); ++bucket) {
      total += row[bucket];
    }
    row[far_left] /= std::max<std::ptrdiff_t>(1, place - far_jump);
    row[far_right] /= std::max<std::ptrdiff_t>(1, words - place - far_jump + 1);

    const float scale = linked * (1 - jumps_->uniform_share) / total;
    for (std::size_t bucket = 0; bucket < jump_buckets; ++bucket) {
      band_storage_[band_margin + bucket * (places_ + band_margin) + place] =
          row[bucket] * scale + even;
    }
  }
}

void AlignmentTrellis::set_null_weight(std::size_t step, float weight) {
  std::fill_n(&emissions_[(2 * step + 1) * places_], places_, jumps_->null_probability * weight);
}

void AlignmentTrellis::initial(std::span<float> out) const {
  std::ranges::fill(out, 0.0F);
  for (std::size_t place = 1; place <= given_.size(); ++place) {
    out[place] = diagonal(bucket_of(place), 0) * factors(0)[bucket_of(place)];
  }
  out[places_] = factors(0)[null_move];
}

void AlignmentTrellis::final(std::span<float> out) const {
  const MoveRow& ending = jumps_->rows[JumpCounts::ending];
  const std::ptrdiff_t end = given_.size() + 1;
  std::ranges::fill(out, 0.0F);
  for (std::ptrdiff_t place = 0; place < end; ++place) {
    const std::size_t bucket = bucket_of(end - place);
    const float shared_by = bucket == far_right ? end - far_jump + 1 : 1;
    out[place] = out[places_ + place] = ending[bucket] / shared_by;
  }
}

void AlignmentTrellis::best_predecessors(std::size_t step, std::span<const float> in,
                                         std::span<float> out, std::span<hmm::State> from) const {
  const MoveRow& factor = factors(step);
  const auto places = static_cast<std::ptrdiff_t>(places_);
  const auto better_state = [&](std::ptrdiff_t place) -> hmm::State {
    return in[places + place] > in[place] ? places + place : place;
  };
  const auto offer_jump = [&](Best& best, std::ptrdiff_t origin, std::size_t bucket) {
    if (origin < 0 || origin >= places) return;
    const hmm::State state = better_state(origin);
    best.offer(in[state] * diagonal(bucket, origin) * factor[bucket], state);
  };

  Best far_before;
  for (std::ptrdiff_t place = 0; place < places; ++place) {
    offer_jump(far_before, place - far_jump, far_right);
    Best best = far_before;
    for (int width = far_jump - 1; width > -far_jump; --width) {
      offer_jump(best, place - width, bucket_of(width));
    }
    out[place] = best.weight;
    from[place] = best.state;
    from[places + place] = better_state(place);
    out[places + place] = in[better_state(place)] * factor[null_move];
  }
  Best far_after;
  for (std::ptrdiff_t place = places - 1; place >= 0; --place) {
    offer_jump(far_after, place + far_jump, far_left);
    if (far_after.weight <= out[place]) continue;
    out[place] = far_after.weight;
    from[place] = far_after.state;
  }
}

void AlignmentTrellis::count_transitions(std::size_t step, std::span<const float> before,
                                         std::span<const float> after, MoveTally& tally) const {
  const MoveRow& factor = factors(step);
  const std::span<const float> posteriors = tally.posteriors[step];
  const auto words = static_cast<std::ptrdiff_t>(given_.size());
  MoveRow made{};
  made[null_move] = 1;
  for (std::ptrdiff_t place = 1; place <= words; ++place) {
    made[null_move] -= posteriors[place];
    if (posteriors[place] <= tally.least) continue;
    for (std::ptrdiff_t origin = 0; origin <= words; ++origin) {
      const std::size_t bucket = bucket_of(place - origin);
      const float count = (before[origin] + before[places_ + origin]) * diagonal(bucket, origin) *
                          factor[bucket] * after[place];
      tally.counts[JumpCounts::leaving(class_at(origin)) * moves + bucket] += to_fixed(count);
      made[bucket] += count;
    }
  }
  for (std::size_t move = 0; move < moves; ++move) {
    tally.counts[JumpCounts::arriving(predicted_[step]) * moves + move] +=
        to_fixed(std::max(0.0F, made[move]));
    tally.counts[JumpCounts::following(predicted_[step - 1]) * moves + move] +=
        to_fixed(std::max(0.0F, made[move]));
  }
}

void AlignmentTrellis::count_edges(MoveTally& tally) const {
  const auto add = [&](std::size_t row, std::size_t move, float count) {
    tally.counts[row * moves + move] += to_fixed(count);
  };
  const std::span<const float> first = tally.posteriors[0];
  const std::span<const float> last = tally.posteriors[length() - 1];
  const std::size_t arriving = JumpCounts::arriving(predicted_.front());
  add(arriving, null_move, first[places_]);
  add(JumpCounts::following(0), null_move, first[places_]);
  for (std::size_t place = 0; place <= given_.size(); ++place) {
    add(JumpCounts::leaving(WordClasses::sentence_start), bucket_of(place), first[place]);
    add(arriving, bucket_of(place), first[place]);
    add(JumpCounts::following(0), bucket_of(place), first[place]);
    add(JumpCounts::ending, bucket_of(given_.size() + 1 - place),
        last[place] + last[places_ + place]);
  }
}

}  // namespace interlin::aligner
