#include "aligner/words/encoding/similarity.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "interlin/kernels/linear.hpp"

namespace interlin::aligner {
namespace {

/// Of the softmax over distances, which count as shares of the pair's mean distance. That makes one
/// setting serve encoders whose cosines have quite different ranges.
constexpr float temperature = 0.085F;
/// The factor of a link that the encoder rules out, and what one that it is sure of gets beyond.
constexpr float least_factor = 0.1F;
constexpr float sure_factor = 20;

/// The agreement at which the encoder starts to count, and at which it counts in full. A language
/// that it does not know reaches about 0.4.
struct Fading {
  float none;
  float full;

  float say_of(double agreement) const {
    return std::clamp<float>((agreement - none) / (full - none), 0, 1);
  }
};
constexpr Fading of_a_pair{0.25F, 0.75F};
constexpr Fading of_a_corpus{0.5F, 0.7F};

/// The tokens that have a vector, and those vectors at length 1.
struct UnitVectors {
  explicit UnitVectors(const TokenVectors& vectors) {
    for (std::size_t token = 0; token < vectors.size(); ++token) {
      if (vectors.append_unit(token, values)) tokens.push_back(token);
    }
  }

  std::vector<std::size_t> tokens;
  std::vector<float> values;
};

/// A row for each source token.
std::vector<float> cosines_of(const UnitVectors& source, const UnitVectors& target,
                              std::size_t width) {
  const std::size_t columns = target.tokens.size();
  std::vector<float> turned(target.values.size());
  for (std::size_t index = 0; index < turned.size(); ++index)
    turned[index % width * columns + index / width] = target.values[index];
  std::vector<float> cosines(source.tokens.size() * columns);
  for (std::size_t row = 0; row < source.tokens.size(); ++row) {
    kernels::linear<float>()->product(&source.values[row * width], {turned.data(), width, columns},
                                      &cosines[row * columns]);
  }
  return cosines;
}

/// Turns each cosine into the product of its shares of its row and of its column.
void agree(std::span<float> cells, std::size_t columns) {
  const float mean = std::accumulate(cells.begin(), cells.end(), 0.0F) / cells.size();
  const double scale = 1 / (std::max(1 - mean, 1e-6F) * temperature);
  std::vector<double> odds(cells.size());
  // What is added keeps a token that is far from all others from being divided by nothing.
  std::vector<double> of_rows(cells.size() / columns, 1e-100);
  std::vector<double> of_columns(columns, 1e-100);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    odds[cell] = std::exp((cells[cell] - 1) * scale);
    of_rows[cell / columns] += odds[cell];
    of_columns[cell % columns] += odds[cell];
  }
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    cells[cell] = odds[cell] / of_rows[cell / columns] * odds[cell] / of_columns[cell % columns];
}

}  // namespace

PairFactors factors_of(const TokenVectors& source, const TokenVectors& target) {
  PairFactors factors{{source.size(), target.size()}};
  const BySide<UnitVectors> known{UnitVectors(source), UnitVectors(target)};
  const std::size_t rows = known.source.tokens.size();
  const std::size_t columns = known.target.tokens.size();
  // One token is the nearest to any other, which says nothing.
  if (std::min(rows, columns) < 2) return factors;
  std::vector<float> cells = cosines_of(known.source, known.target, source.width);
  agree(cells, columns);

  factors.agreed = std::accumulate(cells.begin(), cells.end(), 0.0F);
  factors.scale = std::sqrt(std::min(rows, columns));
  factors.say = of_a_pair.say_of(factors.agreed / factors.scale);
  factors.usual = std::pow(least_factor, factors.say);
  std::vector<float> all(source.size() * target.size(), 1 / factors.usual);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    all[known.source.tokens[cell / columns] * target.size() + known.target.tokens[cell % columns]] =
        std::pow(1 + sure_factor / least_factor * std::sqrt(cells[cell]), factors.say);
  }
  // Those that are nearly 1 are left out, which is most.
  constexpr float least_kept = 1.2F;
  for (std::size_t cell = 0; cell < all.size(); ++cell) {
    if (all[cell] < least_kept) continue;
    factors.cells.push_back({static_cast<std::uint16_t>(cell / target.size()),
                             static_cast<std::uint16_t>(cell % target.size()), all[cell]});
  }
  return factors;
}

float temper(EncoderFactors& factors) {
  // In whole thousandths, so that the order of the pairs does not matter.
  std::int64_t agreed = 0;
  std::int64_t scale = 0;
  for (const auto& [key, pair] : factors.pairs()) {
    agreed += std::lround(1000 * pair.agreed);
    scale += std::lround(1000 * pair.scale);
  }
  const float say = scale == 0 ? 1 : of_a_corpus.say_of(1.0 * agreed / scale);
  for (auto& [key, pair] : factors.pairs()) {
    pair.say *= say;
    pair.usual = std::pow(pair.usual, say);
    for (PairFactors::Cell& cell : pair.cells) cell.factor = std::pow(cell.factor, say);
  }
  return say;
}

}  // namespace interlin::aligner
