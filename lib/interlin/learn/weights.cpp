#include "interlin/learn/weights.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace interlin::learn {
namespace {

/// Smaller errors are skipped, which keeps the table sparse.
constexpr float least_error = 0.01F;
/// Damps a weight's first steps.
constexpr float initial_squared_error = 2;
/// No label falls further behind the best, so none has probability 0.
constexpr float lowest_score = -30;
/// A label has several parts, so each learns more slowly than the label itself.
constexpr float part_rate = 0.35F;
/// No trained weight comes near this.
constexpr float greatest_weight = 1000;

}  // namespace

void Weights::classify(std::span<const Feature> features, std::size_t labels,
                       std::vector<Candidate>& result) const {
  thread_local std::vector<float> sums;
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

Weights Learner::finish() && {
  const auto time = static_cast<float>(std::max<std::size_t>(time_, 1));
  for (std::size_t slot = 0; slot < history_.size(); ++slot) {
    weights_.values_[slot] -= history_[slot].timed_changes / time;
  }
  return std::move(weights_);
}

}  // namespace interlin::learn
