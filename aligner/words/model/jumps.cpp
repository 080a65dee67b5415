#include "aligner/words/model/jumps.hpp"

#include <cmath>
#include <numeric>

namespace interlin::aligner {
namespace {

/// How many counts of all words' moves are mixed into one class's.
constexpr float class_smoothing = 10;
constexpr float factor_smoothing = 20;
/// Added to both terms of a factor, so that a move which hardly occurs gets no huge one.
constexpr float rare_move = 0.004F;

/// Factors overlap with each other and with the jumps, so each is damped by a power. 0 is off.
struct Powers {
  float jump = 0;
  float null = 0;
};
constexpr Powers moving_powers{0.8F, 0.5F};
constexpr Powers following_powers{0.7F, 0};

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

/// How much likelier than `usual` each move is.
MoveRow factors_of(const MoveRow& counts, const MoveRow& usual, Powers powers) {
  MoveRow factors = smooth(counts, usual, factor_smoothing);
  for (std::size_t move = 0; move < move_kinds; ++move) {
    factors[move] = std::pow((factors[move] + rare_move) / (usual[move] + rare_move),
                             move == null_move ? powers.null : powers.jump);
  }
  return factors;
}

}  // namespace

JumpTable::JumpTable(std::span<const float> counts, const JumpParts& parts, float monotony)
    : null_probability(parts.null_probability),
      uniform_share(parts.uniform_share),
      rows(MoveRows::row_count) {
  MoveRow prior;
  prior.fill((1 - monotony) / jump_buckets);
  prior[bucket_of(1)] += monotony;
  const auto distribution = [&](std::size_t first, std::size_t count = 1) {
    return smooth(sum_of(counts, first, count), prior, 1);
  };

  constexpr std::size_t start = MoveRows::leaving(WordClasses::sentence_start);
  common = distribution(start + 1, WordClasses::count - 1);
  const MoveRow usual = distribution(MoveRows::moving(0), WordClasses::count);

  for (std::size_t word_class = 0; word_class < WordClasses::count; ++word_class) {
    const std::size_t leaving = MoveRows::leaving(word_class);
    const std::size_t moving = MoveRows::moving(word_class);
    const std::size_t following = MoveRows::following(word_class);
    if (parts.by_class) {
      rows[leaving] = smooth(sum_of(counts, leaving), common, class_smoothing);
      rows[moving] = factors_of(sum_of(counts, moving), usual, moving_powers);
      rows[following] = factors_of(sum_of(counts, following), usual, following_powers);
    } else {
      rows[leaving] = common;
      rows[moving].fill(1);
      rows[following].fill(1);
    }
  }
  rows[start] = distribution(start);
  rows[MoveRows::ending] = distribution(MoveRows::ending);
}

}  // namespace interlin::aligner
