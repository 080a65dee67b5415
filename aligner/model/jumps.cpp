#include "aligner/model/jumps.hpp"

#include <cmath>
#include <numeric>

#include "aligner/knob.hpp"

namespace interlin::aligner {
namespace {

/// The distribution over the first `size` moves, with `weight` counts of `prior` mixed in.
MoveRow smooth(const MoveRow& counts, const MoveRow& prior, float weight,
               std::size_t size = jump_buckets) {
  const float total = std::accumulate(counts.begin(), counts.begin() + size, weight);
  MoveRow row{};
  for (std::size_t move = 0; move < size; ++move) {
    row[move] = (counts[move] + weight * prior[move]) / total;
  }
  return row;
}

MoveRow sum_of_rows(const JumpCounts& counts, std::size_t first, std::size_t end) {
  MoveRow sum{};
  for (std::size_t row = first; row < end; ++row) {
    std::ranges::transform(sum, counts.rows[row], sum.begin(), std::plus{});
  }
  return sum;
}

}  // namespace

JumpTable::JumpTable(const JumpCounts& counts, bool by_class)
    : null_probability(by_class ? KNOB(p0, 0.1) : KNOB(vp0, 0.2)),
      uniform_share(by_class ? KNOB(uni, 0.02) : 0),
      rows(JumpCounts::row_count) {
  MoveRow flat;
  flat.fill(1.0F / jump_buckets);
  constexpr std::size_t start = JumpCounts::leaving(WordClasses::sentence_start);
  common = smooth(sum_of_rows(counts, start + 1, WordClasses::count), flat, KNOB(jflat, 1));
  const MoveRow usual = smooth(sum_of_rows(counts, JumpCounts::arriving(0), JumpCounts::ending),
                               flat, 1, flat.size());

  for (WordClass word_class = 0; word_class < WordClasses::count; ++word_class) {
    const std::size_t leaving = JumpCounts::leaving(word_class);
    rows[leaving] = by_class ? smooth(counts.rows[leaving], common, KNOB(jm, 10)) : common;

    const std::size_t arriving = JumpCounts::arriving(word_class);
    const MoveRow own = smooth(counts.rows[arriving], usual, KNOB(am, 20), usual.size());
    const std::size_t following = JumpCounts::following(word_class);
    const MoveRow own2 = smooth(counts.rows[following], usual, KNOB(am, 20), usual.size());
    for (std::size_t move = 0; move < own.size(); ++move) {
      rows[arriving][move] = by_class ? std::pow(own[move] / usual[move],
                                                 move == null_move ? KNOB(apn, 0) : KNOB(ap, 0))
                                      : 1;
      rows[following][move] = by_class ? std::pow(own2[move] / usual[move],
                                                  move == null_move ? KNOB(fpn, 0) : KNOB(fp, 0))
                                       : 1;
    }
  }
  rows[start] = smooth(counts.rows[start], flat, 1);
  rows[JumpCounts::ending] = smooth(counts.rows[JumpCounts::ending], flat, 1);
}

}  // namespace interlin::aligner
