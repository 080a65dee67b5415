#include "interlin/classifier/probe.hpp"

#include <algorithm>
#include <cmath>

#include "interlin/classifier/random.hpp"
#include "interlin/classifier/weights.hpp"
#include "interlin/kernels/linear.hpp"

namespace interlin::classifier {
namespace {

constexpr std::size_t probe_epochs = 6;
/// For vectors of length 1. It falls to 0 as training goes on.
constexpr float probe_rate = 2.5F;
constexpr float bias_share_of_rate = 0.02F;
constexpr float probe_dropout = 0.2F;

/// What gives each place in the vectors the mean 0, and one spread, such that their length is about
/// 1. Encoders have a few places that would drown the rest.
struct Standardising {
  explicit Standardising(const TokenVectors& vectors)
      : means(vectors.width), scales(vectors.width) {
    std::vector<double> sums(vectors.width);
    std::vector<double> squares(vectors.width);
    for (std::size_t row = 0; row < vectors.size(); ++row) {
      for (std::size_t place = 0; const double value : vectors[row]) {
        sums[place] += value;
        squares[place++] += value * value;
      }
    }
    for (std::size_t place = 0; place < vectors.width; ++place) {
      constexpr double least_variance = 1e-10;
      const double mean = sums[place] / vectors.size();
      const double variance = squares[place] / vectors.size() - mean * mean;
      means[place] = mean;
      scales[place] = variance < least_variance ? 0 : 1 / std::sqrt(variance * vectors.width);
    }
  }

  std::vector<float> means;
  std::vector<float> scales;
};

}  // namespace

Probe Probe::fit(const TokenVectors& vectors, std::span<const std::size_t> examples,
                 std::size_t columns, const Slopes& slopes, Progress& progress) {
  const Standardising standard(vectors);
  const std::size_t width = vectors.width;
  const std::size_t count = examples.size();
  Random random;
  // Each visit hides the places under one stretch of this.
  std::vector<float> mask(16 * width);
  for (float& factor : mask)
    factor =
        random() < probe_dropout * static_cast<float>(Random::max()) ? 0 : 1 / (1 - probe_dropout);

  Probe probe(width, columns);
  std::vector<float> seen(width);
  std::vector<float> scores(columns);
  std::size_t steps_left = probe_epochs * count;
  progress.begin("Learning from the vectors", steps_left);
  while (steps_left > 0) {
    for (const std::size_t index : shuffled_indices(count, random)) {
      const float rate = probe_rate * steps_left-- / (probe_epochs * count);
      const std::span<const float> vector = vectors[examples[index]];
      const float* const factors = &mask[random() % (mask.size() - width)];
      for (std::size_t place = 0; place < width; ++place)
        seen[place] =
            (vector[place] - standard.means[place]) * standard.scales[place] * factors[place];
      probe.score(seen, scores);
      slopes(examples[index], scores);
      for (std::size_t column = 0; column < columns; ++column) {
        if (std::abs(scores[column]) >= Learner::least_error)
          probe.add_to_column(column, seen, -rate * scores[column]);
      }
      progress.advance(1);
    }
  }
  for (std::size_t index = 0; index < probe.weights_.size(); ++index) {
    probe.weights_[index] *= standard.scales[index / columns];
    probe.biases_[index % columns] -= probe.weights_[index] * standard.means[index / columns];
  }
  return probe;
}

void Probe::add_to_column(std::size_t column, std::span<const float> vector, float factor) {
  for (std::size_t place = 0; place < width_; ++place)
    weights_[place * columns() + column] += factor * vector[place];
  biases_[column] += factor * bias_share_of_rate;
}

void Probe::score(std::span<const float> vector, std::span<float> scores) const {
  kernels::linear<float>()->product(vector.data(), {weights_.data(), width_, columns()},
                                    scores.data());
  std::ranges::transform(scores, biases_, scores.begin(), std::plus());
}

void Probe::save(io::ModelWriter& writer) const { writer.write(weights_, biases_); }

Probe Probe::load(io::ModelReader& reader, std::size_t width, std::size_t columns) {
  Probe probe(width, 0);
  reader.read(probe.weights_, probe.biases_);
  const auto is_sound = [](float weight) { return std::abs(weight) < 1e12F; };
  reader.require(probe.columns() == columns && probe.weights_.size() == width * columns &&
                     std::ranges::all_of(probe.weights_, is_sound) &&
                     std::ranges::all_of(probe.biases_, is_sound),
                 "the weights of the encoder's vectors are out of shape");
  return probe;
}

}  // namespace interlin::classifier
