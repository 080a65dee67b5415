#include "aligner/model/jumps.hpp"

#include <cmath>
#include <numeric>

#include "aligner/knob.hpp"

namespace interlin::aligner {
namespace {

/// The sum of `rows` rows of the counts, from row `first` on.
MoveRow sum_of(std::span<const float> counts, std::size_t first, std::size_t rows = 1) {
  MoveRow sum{};
  for (std::size_t index = first * move_kinds; index < (first + rows) * move_kinds; ++index) {
    sum[index % move_kinds] += counts[index];
  }
  return sum;
}

/// A distribution from `counts`, with `weight` counts of `prior` mixed in.
MoveRow smooth(MoveRow counts, const MoveRow& prior, float weight) {
  const float total = std::accumulate(counts.begin(), counts.end(), weight);
  for (std::size_t move = 0; move < move_kinds; ++move) {
    counts[move] = (counts[move] + weight * prior[move]) / total;
  }
  return counts;
}

MoveRow smooth_evenly(const MoveRow& counts) {
  MoveRow flat;
  flat.fill(1.0F / jump_buckets);
  return smooth(counts, flat, 1);
}

/// How much likelier than `usual` each move is, damped by `power`.
MoveRow factors_of(const MoveRow& counts, const MoveRow& usual, float power, float null_power) {
  MoveRow factors = smooth(counts, usual, KNOB(am, 20));
  for (std::size_t move = 0; move < move_kinds; ++move) {
    factors[move] = std::pow(factors[move] / usual[move], move == null_move ? null_power : power);
  }
  return factors;
}

}  // namespace

JumpTable::JumpTable(std::span<const float> counts, bool refined)
    : null_probability(refined ? KNOB(p0, 0.1) : 0.2F),
      uniform_share(refined ? KNOB(uni, 0.02) : 0),
      rows(MoveRows::row_count) {
  constexpr std::size_t start = MoveRows::leaving(WordClasses::sentence_start);
  common = smooth_evenly(sum_of(counts, start + 1, WordClasses::count - 1));
  const MoveRow usual = smooth_evenly(sum_of(counts, MoveRows::moving(0), WordClasses::count));
  const float on = refined ? 1 : 0;

  for (std::size_t word_class = 0; word_class < WordClasses::count; ++word_class) {
    const std::size_t leaving = MoveRows::leaving(word_class);
    const std::size_t moving = MoveRows::moving(word_class);
    const std::size_t following = MoveRows::following(word_class);
    rows[leaving] = refined ? smooth(sum_of(counts, leaving), common, KNOB(jm, 10)) : common;
    rows[moving] =
        factors_of(sum_of(counts, moving), usual, on * KNOB(ap, 0.7), on * KNOB(apn, 0.5));
    rows[following] =
        factors_of(sum_of(counts, following), usual, on * KNOB(fp, 0.5), on * KNOB(fpn, 0));
  }
  rows[start] = smooth_evenly(sum_of(counts, start));
  rows[MoveRows::ending] = smooth_evenly(sum_of(counts, MoveRows::ending));

  running_sums_.resize(WordClasses::count);
  for (std::size_t given = 0; given < WordClasses::count; ++given) {
    const MoveRow& row = rows[MoveRows::leaving(given)];
    std::exclusive_scan(row.begin(), row.end(), running_sums_[given].begin(), 0.0);
  }
}

}  // namespace interlin::aligner
