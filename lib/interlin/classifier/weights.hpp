#pragma once

#include <span>
#include <utility>
#include <vector>

#include "interlin/classifier/feature.hpp"
#include "interlin/classifier/lattice.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/kernels/aligned_vector.hpp"

namespace interlin::classifier {

/// What a classifier chooses between. Labels that have something in common, such as two kinds of
/// the same thing, share a *part*, so that what is learned about one carries over to the other.
struct Outcomes {
  explicit Outcomes(std::size_t count = 0) : labels(count), columns(count) {}

  std::size_t labels;
  std::size_t columns;        // The labels, then the parts.
  Rows<std::uint32_t> parts;  // By label, the columns of its parts. Empty if there are none.
};

/// A log-linear classifier: a weight for every feature and column, in one hashed table.
///
/// A feature chooses where its row starts, and the columns follow side by side. Rows overlap, which
/// does little harm because training leaves most weights at zero.
class Weights {
 public:
  /// Scores everything 0.
  explicit Weights(Outcomes outcomes = Outcomes(), std::size_t rows = 1)
      : outcomes_(std::move(outcomes)), rows_(rows), values_(rows + outcomes_.columns) {}

  bool is_trained() const { return rows_ > 1; }

  /// Sets `result` to the probability of each of the first `labels` labels.
  void classify(std::span<const Feature> features, std::size_t labels,
                std::vector<Candidate>& result) const;

  /// Adds to each candidate's log-weight what `features` say for it.
  void score(std::span<const Feature> features, std::span<Candidate> candidates) const;

  /// Starts fetching what `score` will read, since the table is larger than the cache.
  void prefetch(std::span<const Feature> features, std::span<const Candidate> candidates) const;

  /// For a table of one column: sets `scores` to one for each row of features.
  void rank(const Rows<Feature>& features, std::vector<Candidate>& scores) const;

  void save(io::ModelWriter& writer) const;
  static Weights load(io::ModelReader& reader, Outcomes outcomes);
  /// The same, in a tenth of the room. Weights are rounded as a Learner leaves them.
  void save_packed(io::ModelWriter& writer) const;
  static Weights load_packed(io::ModelReader& reader, Outcomes outcomes);

 private:
  friend class Learner;

  std::size_t row_start(Feature feature) const {
    constexpr std::uint32_t scrambler = 0x85EBCA6B;
    constexpr int feature_bits = 32;
    return (static_cast<std::uint32_t>(feature * scrambler) * rows_) >> feature_bits;
  }

  std::span<const std::uint32_t> parts(Label label) const {
    return outcomes_.parts.size() == 0 ? std::span<const std::uint32_t>{} : outcomes_.parts[label];
  }

  Outcomes outcomes_;
  std::uint64_t rows_;
  kernels::AlignedVector<float> values_;
};

/// Turns log-weights into probabilities.
void softmax(std::span<Candidate> candidates);

/// Averaged stochastic gradient descent, with a step size per weight (AdaGrad).
class Learner {
 public:
  /// Smaller errors are skipped, which keeps the table sparse.
  static constexpr float least_error = 0.01F;

  Learner(Weights weights, float rate);

  const Weights& weights() const { return weights_; }

  /// Takes one step. `errors` holds each label's predicted probability minus its true one.
  void update(std::span<const Feature> features, std::span<const Candidate> errors);

  /// Goes through examples whose answer is a share for each of some labels, in random order.
  /// `dropout` is the share of the features that is hidden at each visit.
  void fit_shares(const Rows<Feature>& features, const Lattice& shares, std::size_t labels,
                  std::size_t epochs, float dropout);

  /// The mean of the weights over all steps.
  Weights finish() &&;

 private:
  struct History {
    float squared_errors = 0;
    float timed_changes = 0;
  };

  void update_column(std::span<const Feature> features, std::size_t column, float error);

  Weights weights_;
  std::vector<History> history_;
  std::vector<float> part_errors_;
  float rate_;
  std::size_t time_ = 0;
};

}  // namespace interlin::classifier
