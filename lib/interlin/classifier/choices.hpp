#pragma once

#include <span>
#include <vector>

#include "interlin/classifier/weights.hpp"

namespace interlin::classifier {

/// One decision to be made by a log-linear classifier.
struct Choice {
  std::vector<Candidate> candidates;  // Weighted by their log-weight before any feature counts.
  std::vector<Feature> features;
};

/// Scores the candidates, and returns the best.
inline Label decide(const Weights& weights, Choice& choice) {
  weights.score(choice.features, choice.candidates);
  return heaviest(choice.candidates).label;
}

struct FittingOptions {
  std::size_t epochs;
  float rate;
  float dropout;  // The share of features hidden at each visit.
  float margin;   // Added to wrong candidates' scores, so that the right one must win clearly.
  std::size_t most_rows;
};

/// Choices whose answers are known.
class Examples {
 public:
  /// Skips a choice that teaches nothing: with one candidate, or without `answer` among them.
  void add(const Choice& choice, Label answer);
  void append(const Examples& others);

  /// The classifier under which the answers are likeliest.
  Weights fit(const Outcomes& outcomes, const FittingOptions& options) const;

 private:
  Lattice candidates_;
  Rows<Feature> features_;
  std::vector<Label> answers_;
};

/// Choices between candidates that each have features of their own, for `Weights::rank`.
class RankingExamples {
 public:
  /// `features` has a row for each candidate. Skips a choice that teaches nothing.
  void add(Rows<Feature> features, std::size_t answer);
  Weights fit(const FittingOptions& options) const;

 private:
  std::vector<std::pair<Rows<Feature>, std::size_t>> examples_;
};

}  // namespace interlin::classifier
