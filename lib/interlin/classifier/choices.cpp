#include "interlin/classifier/choices.hpp"

#include <algorithm>
#include <cmath>

#include "interlin/classifier/random.hpp"

namespace interlin::classifier {
namespace {

constexpr std::size_t rows_per_feature = 4;
/// Many examples are shuffled in short runs, which the processor can fetch ahead.
constexpr std::size_t longest_run = 16;
constexpr std::size_t fewest_runs = 4096;

void learn(Choice& choice, Label answer, float margin, Learner& learner) {
  Candidate& right = *std::ranges::find(choice.candidates, answer, &Candidate::label);
  right.weight -= margin;
  learner.weights().score(choice.features, choice.candidates);
  softmax(choice.candidates);
  right.weight -= 1;
  learner.update(choice.features, choice.candidates);
}

}  // namespace

void Examples::add(const Choice& choice, Label answer) {
  if (choice.candidates.size() > 1 &&
      std::ranges::count(choice.candidates, answer, &Candidate::label) > 0) {
    candidates_.add_row(choice.candidates);
    features_.add_row(choice.features);
    answers_.push_back(answer);
  }
}

void Examples::append(const Examples& others) {
  for (std::size_t index = 0; index < others.answers_.size(); ++index) {
    candidates_.add_row(others.candidates_[index]);
    features_.add_row(others.features_[index]);
    answers_.push_back(others.answers_[index]);
  }
}

Weights Examples::fit(const Outcomes& outcomes, const FittingOptions& options) const {
  const std::size_t rows =
      std::min(options.most_rows, 1 + features_.items().size() * rows_per_feature);
  Learner learner(Weights(outcomes, rows), options.rate);
  const std::size_t run_length =
      std::clamp<std::size_t>(answers_.size() / fewest_runs, 1, longest_run);
  Random random;
  Choice choice;
  for (std::size_t epoch = 0; epoch < options.epochs; ++epoch) {
    for (const std::size_t run :
         shuffled_indices((answers_.size() + run_length - 1) / run_length, random)) {
      for (std::size_t index = run * run_length;
           index < std::min(answers_.size(), (run + 1) * run_length); ++index) {
        drop_out(features_[index], options.dropout, random, choice.features);
        choice.candidates.assign(candidates_[index].begin(), candidates_[index].end());
        learn(choice, answers_[index], options.margin, learner);
      }
    }
  }
  return std::move(learner).finish();
}

void RankingExamples::add(Rows<Feature> features, std::size_t answer) {
  if (features.size() > 1 && answer < features.size())
    examples_.emplace_back(std::move(features), answer);
}

Weights RankingExamples::fit(const FittingOptions& options) const {
  std::size_t rows = 1;
  for (const auto& [features, answer] : examples_) rows += features.items().size();
  Learner learner(Weights(Outcomes(1), std::min(options.most_rows, rows)), options.rate);
  Random random;
  std::vector<Candidate> errors;
  std::vector<Feature> kept;
  for (std::size_t epoch = 0; epoch < options.epochs; ++epoch) {
    for (const std::size_t index : shuffled_indices(examples_.size(), random)) {
      const auto& [features, answer] = examples_[index];
      learner.weights().rank(features, errors);
      errors[answer].weight -= options.margin;
      softmax(errors);
      errors[answer].weight -= 1;
      for (const auto [row, error] : errors) {
        if (std::abs(error) < Learner::least_error) continue;
        const Candidate only{0, error};
        drop_out(features[row], options.dropout, random, kept);
        learner.update(kept, {&only, 1});
      }
    }
  }
  return std::move(learner).finish();
}

}  // namespace interlin::classifier
