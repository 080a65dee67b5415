#include "tagger/loglinear/choices.hpp"

#include <algorithm>

#include "tagger/core/random.hpp"

namespace interlin::tagger {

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
  constexpr std::size_t rows_per_feature = 4;
  const std::size_t rows =
      std::min(options.most_rows, 1 + (features_.items().size() * rows_per_feature));
  Learner learner(Weights(outcomes, rows), options.rate);
  Random random;
  Choice choice;
  for (std::size_t epoch = 0; epoch < options.epochs; ++epoch) {
    for (const std::size_t index : shuffled_indices(answers_.size(), random)) {
      const Label answer = answers_[index];
      drop_out(features_[index], options.dropout, random, choice.features);
      choice.candidates.clear();
      for (const auto [label, prior] : candidates_[index]) {
        choice.candidates.push_back(
            {.label = label, .weight = label == answer ? prior : prior + options.margin});
      }
      learner.weights().score(choice.features, choice.candidates);
      softmax(choice.candidates);
      std::ranges::find(choice.candidates, answer, &Candidate::label)->weight -= 1;
      learner.update(choice.features, choice.candidates);
    }
  }
  return std::move(learner).finish();
}

}  // namespace interlin::tagger
