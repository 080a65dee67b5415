#include "aligner/words/inference/move_counts.hpp"

#include "aligner/words/model/jumps.hpp"

namespace interlin::aligner {

void add_expected_moves(PairLanes& pairs, std::size_t lane, Side given,
                        std::span<FixedCount> counts) {
  kernels::Band& band = pairs.bands[given];
  const std::size_t lanes = band.lanes();
  const std::size_t band_row = band.row();
  const auto class_at = [&](Side side, std::size_t place) -> WordClass {
    return pairs.tokens[side][place * lanes + lane] & PairLanes::class_bits;
  };
  const auto row_of = [&](std::size_t row) { return &counts[row * move_kinds]; };
  const std::ptrdiff_t words = pairs.lengths[given][lane];
  for (std::ptrdiff_t place = 0; place <= words; ++place) {
    const std::size_t at = place * lanes + lane;
    FixedCount* const leaving = row_of(MoveRows::leaving(class_at(given, place)));
    const float* const departures = band.departures(0) + at;
    for (std::size_t bucket = 0; bucket < jump_buckets; ++bucket)
      leaving[bucket] += static_cast<FixedCount>(departures[bucket * band_row]);
    row_of(MoveRows::ending)[bucket_of(words + 1 - place)] += to_fixed(band.endings()[at]);
  }
  const std::size_t steps = pairs.lengths[other(given)][lane];
  for (std::size_t step = 0; step < steps; ++step) {
    FixedCount* const moving = row_of(MoveRows::moving(class_at(other(given), step + 1)));
    FixedCount* const following = row_of(MoveRows::following(class_at(other(given), step)));
    const std::int32_t* const made = band.moves(step) + lane;
    for (std::size_t move = 0; move < move_kinds; ++move) {
      moving[move] += made[move * lanes];
      following[move] += made[move * lanes];
    }
  }
}

}  // namespace interlin::aligner
