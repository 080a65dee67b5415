#include "aligner/words/inference/alignment_trellis.hpp"

#include <algorithm>

#include "interlin/kernels/ties.hpp"

namespace interlin::aligner {
namespace {

using kernels::band_margin;

constexpr std::size_t far_left = 0;
constexpr std::size_t far_right = jump_buckets - 1;

/// The most likely of several states, for the Viterbi step.
struct Best {
  float weight = 0;
  hmm::State state = 0;

  void offer(float other_weight, hmm::State other_state) {
    if (kernels::outweighs(other_weight, weight)) *this = {other_weight, other_state};
  }
};

}  // namespace

void AlignmentTrellis::reset(const JumpTable& jumps, std::span<const WordClass> given,
                             std::span<const WordClass> predicted) {
  kernels_ = kernels::Banded::dispatch();
  jumps_ = &jumps;
  given_ = given;
  predicted_ = predicted;
  places_ = kernels::padded<float>(given.size());
  kernels::grow_to(emissions_, length() * 2 * places_);

  const std::size_t stride = places_ + band_margin;
  band_storage_.assign(band_margin + (jump_buckets + kernels::band_scratch_rows) * stride, 0);
  float* const diagonals = &band_storage_[band_margin];
  band_ = {places_, given.size(), diagonals, diagonals + jump_buckets * stride};
  lay_out_jumps();

  kernels::grow_to(factors_, length());
  for (std::size_t step = 0; step < length(); ++step) {
    MoveRow factors = jumps.rows[MoveRows::moving(predicted[step + 1])];
    const MoveRow& more = jumps.rows[MoveRows::following(predicted[step])];
    for (std::size_t move = 0; move < move_kinds; ++move) factors[move] *= more[move];
    factors_[step] = factors;
  }
}

/// Gives each place its class's distribution, cut to the jumps that stay in the sentence.
void AlignmentTrellis::lay_out_jumps() {
  const auto last = static_cast<std::ptrdiff_t>(words());
  const float linked = 1 - jumps_->null_probability;
  const float even = linked * jumps_->uniform_share / last;
  const float uneven = linked * (1 - jumps_->uniform_share);
  const std::size_t stride = places_ + band_margin;
  for (std::ptrdiff_t place = 0; place <= last; ++place) {
    const MoveRow& row = jumps_->rows[MoveRows::leaving(given_[place])];
    // An outer bucket is shared among all the places that it reaches.
    const float far_before = std::max<std::ptrdiff_t>(1, place - far_jump);
    const float far_after = std::max<std::ptrdiff_t>(1, last - place - far_jump + 1);
    const float mass =
        jumps_->mass_between(given_[place], bucket_of(1 - place), bucket_of(last - place));
    const float shared_scale = uneven / (mass * far_before * far_after);
    const float scale = shared_scale * far_before * far_after;

    MoveRow weights{};
    for (std::size_t bucket = 0; bucket < move_kinds; ++bucket)
      weights[bucket] = row[bucket] * scale + even;
    weights[far_left] = row[far_left] * shared_scale * far_after + even;
    weights[far_right] = row[far_right] * shared_scale * far_before + even;
    float* const column = &band_storage_[band_margin + place];
    for (std::size_t bucket = 0; bucket < jump_buckets; ++bucket)
      column[bucket * stride] = weights[bucket];
  }
}

void AlignmentTrellis::initial(std::span<float> out) const {
  std::ranges::fill(out, 0.0F);
  for (std::size_t place = 1; place <= words(); ++place) {
    out[place] = diagonal(bucket_of(place), 0) * factors_[0][bucket_of(place)];
  }
  out[places_] = factors_[0][null_move];
}

void AlignmentTrellis::final(std::span<float> out) const {
  const MoveRow& ending = jumps_->rows[MoveRows::ending];
  const std::ptrdiff_t end = given_.size();
  std::ranges::fill(out, 0.0F);
  for (std::ptrdiff_t place = 0; place < end; ++place) {
    const std::size_t bucket = bucket_of(end - place);
    const float shared_by = bucket == far_right ? end - far_jump + 1 : 1;
    out[place] = out[places_ + place] = ending[bucket] / shared_by;
  }
}

void AlignmentTrellis::best_predecessors(std::size_t step, std::span<const float> in,
                                         std::span<float> out, std::span<hmm::State> from) const {
  const MoveRow& factor = factors_[step];
  const auto places = static_cast<std::ptrdiff_t>(places_);
  const auto better_state = [&](std::ptrdiff_t place) -> hmm::State {
    return kernels::outweighs(in[places + place], in[place]) ? places + place : place;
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
    if (!kernels::outweighs(far_after.weight, out[place])) continue;
    out[place] = far_after.weight;
    from[place] = far_after.state;
  }
}

void AlignmentTrellis::count_transitions(std::size_t step, std::span<const float> before,
                                         std::span<const float> after, MoveTally& tally) const {
  const std::span<const float> posteriors = tally.posteriors[step];
  const auto reached = [&](std::size_t origin) {
    return before[origin] + before[places_ + origin];
  };
  // Which places pass is unpredictable, so each is written and then kept or not.
  kernels::grow_to(tally.places, 2 * places_);
  std::uint32_t* const origins = tally.places.data();
  std::uint32_t* const arrivals = origins + places_;
  std::size_t origin_count = 0;
  std::size_t arrival_count = 0;
  MoveRow made{};
  float unlinked = 1;
  for (std::uint32_t place = 0; place <= words(); ++place) {
    origins[origin_count] = arrivals[arrival_count] = place;
    origin_count += reached(place) > tally.least * tally.least ? 1 : 0;
    arrival_count += posteriors[place] > tally.least ? 1 : 0;
    unlinked -= posteriors[place];
  }

  for (const std::ptrdiff_t place : std::span(arrivals, arrival_count)) {
    for (const std::ptrdiff_t origin : std::span(origins, origin_count)) {
      const std::size_t bucket = bucket_of(place - origin);
      const float count =
          reached(origin) * diagonal(bucket, origin) * factors_[step][bucket] * after[place];
      tally.add(MoveRows::leaving(given_[origin]), bucket, count);
      made[bucket] += count;
    }
  }
  made[null_move] = std::max(0.0F, unlinked);
  count_moves(step, made, tally);
}

void AlignmentTrellis::count_edges(MoveTally& tally) const {
  const std::span<const float> first = tally.posteriors[0];
  const std::span<const float> last = tally.posteriors[length() - 1];
  MoveRow made{};
  made[null_move] = first[places_];
  for (std::size_t place = 0; place <= words(); ++place) {
    made[bucket_of(place)] += first[place];
    tally.add(MoveRows::leaving(given_.front()), bucket_of(place), first[place]);
    tally.add(MoveRows::ending, bucket_of(given_.size() - place),
              last[place] + last[places_ + place]);
  }
  count_moves(0, made, tally);
}

void AlignmentTrellis::count_moves(std::size_t step, const MoveRow& made,
                                   const MoveTally& tally) const {
  // A step's counts fit 32 bits, to which the compiler converts several at once.
  std::array<std::int32_t, move_kinds> fixed{};
  std::ranges::transform(made, fixed.begin(),
                         [](float count) { return static_cast<std::int32_t>(count / count_unit); });
  for (const std::size_t row :
       {MoveRows::moving(predicted_[step + 1]), MoveRows::following(predicted_[step])}) {
    FixedCount* const counts = &tally.counts[row * move_kinds];
    for (std::size_t move = 0; move < move_kinds; ++move) counts[move] += fixed[move];
  }
}

}  // namespace interlin::aligner
