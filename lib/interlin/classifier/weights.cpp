#include "interlin/classifier/weights.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <zstd.h>

#include "interlin/classifier/random.hpp"

namespace interlin::classifier {
namespace {

/// Damps a weight's first steps.
constexpr float initial_squared_error = 2;
/// No label falls further behind the best, so none has probability 0.
constexpr float lowest_score = -30;
/// A label has several parts, so each learns more slowly than the label itself.
constexpr float part_rate = 0.35F;
/// No trained weight comes near this.
constexpr float greatest_weight = 1000;
/// Trained weights are whole steps, which fit 16 bits.
constexpr float steps_per_unit = 512;
constexpr std::size_t most_rows = std::size_t{1} << 22;

std::int16_t steps_of(float weight) {
  return static_cast<std::int16_t>(std::clamp<float>(
      weight * steps_per_unit + std::copysign(0.5F, weight), -INT16_MAX, INT16_MAX));
}

}  // namespace

void Weights::classify(std::span<const Feature> features, std::size_t labels,
                       std::vector<Candidate>& result) const {
  thread_local std::vector<float> sums;
  prefetch(features,
           std::array{Candidate{0}, Candidate{static_cast<Label>(outcomes_.columns - 1)}});
  sums.assign(outcomes_.columns, 0);
  for (const Feature feature : features) {
    std::transform(sums.begin(), sums.end(), &values_[row_start(feature)], sums.begin(),
                   std::plus{});
  }
  result.resize(labels);
  for (Label label = 0; label < result.size(); ++label) {
    result[label] = {.label = label, .weight = sums[label]};
    for (const std::uint32_t part : parts(label)) {
      result[label].weight += sums[part];
    }
  }
  softmax(result);
}

void Weights::score(std::span<const Feature> features, std::span<Candidate> candidates) const {
  // Two candidates at a time, which is all that most choices have.
  for (std::size_t index = 0; index < candidates.size(); index += 2) {
    Candidate& first = candidates[index];
    Candidate& last = candidates[std::min(index + 1, candidates.size() - 1)];
    float first_score = first.weight;
    float last_score = last.weight;
    for (const Feature feature : features) {
      const float* row = &values_[row_start(feature)];
      first_score += row[first.label];
      last_score += row[last.label];
    }
    first.weight = first_score;
    last.weight = last_score;
  }
  for (Candidate& candidate : candidates) {
    for (const std::uint32_t part : parts(candidate.label)) {
      for (const Feature feature : features) candidate.weight += values_[row_start(feature) + part];
    }
  }
}

void Weights::prefetch(std::span<const Feature> features,
                       std::span<const Candidate> candidates) const {
  if (candidates.empty()) return;
  // The rest of a row mostly lies in the same lines as its ends.
  const auto [first, last] = std::ranges::minmax(candidates, {}, &Candidate::label);
  for (const Feature feature : features) {
    const float* row = &values_[row_start(feature)];
    __builtin_prefetch(row + first.label);
    __builtin_prefetch(row + last.label);
  }
}

void Weights::rank(const Rows<Feature>& features, std::vector<Candidate>& scores) const {
  scores.resize(features.size());
  for (Label row = 0; row < features.size(); ++row) {
    scores[row] = {row, 0};
    for (const Feature feature : features[row]) scores[row].weight += values_[row_start(feature)];
  }
}

void Weights::save_packed(io::ModelWriter& writer) const {
  std::vector<std::int16_t> steps(values_.size());
  std::ranges::transform(values_, steps.begin(), steps_of);
  std::string packed(ZSTD_compressBound(2 * steps.size()), '\0');
  packed.resize(ZSTD_compress(packed.data(), packed.size(), steps.data(), 2 * steps.size(), 1));
  writer.write(rows_, packed);
}

Weights Weights::load_packed(io::ModelReader& reader, Outcomes outcomes) {
  std::uint64_t rows = 0;
  std::string packed;
  reader.read(rows, packed);
  reader.require(rows > 0 && rows <= most_rows, "a table of weights is out of shape");
  Weights weights(std::move(outcomes), rows);
  std::vector<std::int16_t> steps(weights.values_.size());
  reader.require(ZSTD_decompress(steps.data(), 2 * steps.size(), packed.data(), packed.size()) ==
                     2 * steps.size(),
                 "a table of weights is out of shape");
  std::ranges::transform(steps, weights.values_.begin(),
                         [](float step) { return step / steps_per_unit; });
  return weights;
}

void Weights::save(io::ModelWriter& writer) const { writer.write(rows_, values_); }

Weights Weights::load(io::ModelReader& reader, Outcomes outcomes) {
  Weights weights(std::move(outcomes));
  reader.read(weights.rows_, weights.values_);
  const std::size_t size = weights.values_.size();
  reader.require(weights.rows_ > 0 && weights.rows_ <= size &&
                     size - weights.rows_ == weights.outcomes_.columns,
                 "a table of weights is out of shape");
  reader.require(std::ranges::all_of(weights.values_,
                                     [](float value) { return std::abs(value) < greatest_weight; }),
                 "a weight is out of range");
  return weights;
}

void softmax(std::span<Candidate> candidates) {
  const float best = heaviest(candidates).weight;
  for (Candidate& candidate : candidates) {
    candidate.weight = std::exp(std::max(candidate.weight - best, lowest_score));
  }
  normalise(candidates);
}

Learner::Learner(Weights weights, float rate)
    : weights_(std::move(weights)),
      history_(weights_.values_.size()),
      part_errors_(weights_.outcomes_.columns),
      rate_(rate) {}

void Learner::update(std::span<const Feature> features, std::span<const Candidate> errors) {
  for (const auto [label, error] : errors) {
    update_column(features, label, error);
    for (const std::uint32_t part : weights_.parts(label)) {
      part_errors_[part] += error;
    }
  }
  for (std::size_t part = weights_.outcomes_.labels; part < part_errors_.size(); ++part) {
    update_column(features, part, std::exchange(part_errors_[part], 0.0F));
  }
  ++time_;
}

void Learner::update_column(std::span<const Feature> features, std::size_t column, float error) {
  if (std::abs(error) < least_error) {
    return;
  }
  const float rate = column < weights_.outcomes_.labels ? rate_ : rate_ * part_rate;
  for (const Feature feature : features) {
    const std::size_t slot = weights_.row_start(feature) + column;
    History& history = history_[slot];
    history.squared_errors += error * error;
    const float change = -rate * error / std::sqrt(initial_squared_error + history.squared_errors);
    weights_.values_[slot] += change;
    history.timed_changes += change * static_cast<float>(time_);
  }
}

void Learner::fit_shares(const Rows<Feature>& features, const Lattice& shares, std::size_t labels,
                         std::size_t epochs, float dropout) {
  Random random;
  std::vector<Feature> kept;
  std::vector<Candidate> errors;
  for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
    for (const std::size_t index : shuffled_indices(shares.size(), random)) {
      drop_out(features[index], dropout, random, kept);
      weights_.classify(kept, labels, errors);
      for (const auto [label, share] : shares[index]) errors[label].weight -= share;
      update(kept, errors);
    }
  }
}

Weights Learner::finish() && {
  const auto time = static_cast<float>(std::max<std::size_t>(time_, 1));
  for (std::size_t slot = 0; slot < history_.size(); ++slot) {
    float& value = weights_.values_[slot];
    value = steps_of(value - history_[slot].timed_changes / time) / steps_per_unit;
  }
  return std::move(weights_);
}

}  // namespace interlin::classifier
