#include "interlin/discrete/training.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "interlin/discrete/number_text.hpp"
#include "interlin/discrete/on_trellis.hpp"
#include "interlin/discrete/random.hpp"
#include "interlin/hmm/baum_welch.hpp"
#include "interlin/kernels/denormals.hpp"
#include "interlin/kernels/ties.hpp"

namespace interlin::discrete {
namespace {

/// A model on its way through Baum-Welch, as a hmm::TrainableModel.
struct Trainee {
  using Number = double;

  std::size_t count_size() const { return model.count_size(); }
  Model::Trellis trellis(const Sequence& sequence) const { return model.trellis(sequence); }
  void update(std::span<const double> counts) {
    model = Model(estimate(model.unpack_counts(counts), start, options));
  }

  Model model;
  const Parameters& start;
  const EstimationOptions& options;
};

void check_sequences(const Model& model, std::span<const Sequence> sequences, bool need_trellis) {
  if (sequences.empty()) throw Error("there are no sequences to train on");
  for (std::size_t index = 0; index < sequences.size(); ++index) {
    const Sequence& sequence = sequences[index];
    if (sequence.empty()) throw BadSequence(index, "it is empty");
    in_sequence(index, [&] {
      need_trellis ? model.check(sequence) : check_sequence(model.parameters(), sequence);
    });
  }
}

/// Throws BadSequence for the first sequence that is impossible.
void check_possible(const Model& model, std::span<const Sequence> sequences) {
  const kernels::FlushDenormals as_in_training;
  Workspace workspace;
  for (std::size_t index = 0; index < sequences.size(); ++index) {
    in_sequence(index, [&] { viterbi(model, sequences[index], workspace); });
  }
}

/// The labels' counts with random ones added. Without labels, every distribution is equally likely.
Model random_start(Parameters counts, const Parameters& start, const EstimationOptions& options,
                   Random& random) {
  for (std::vector<double>* table : {&counts.initial, &counts.transition, &counts.emission}) {
    for (double& count : *table) count -= std::log(random.uniform());
  }
  return Model(estimate(std::move(counts), start, options));
}

hmm::EmOptions em_options(const TrainingOptions& options) {
  hmm::EmOptions em;
  em.iterations = options.iterations.value_or(TrainingOptions::default_iterations);
  em.tolerance =
      options.tolerance.value_or(options.iterations ? 0 : TrainingOptions::default_tolerance);
  em.name = "Baum-Welch";
  return em;
}

Trained run_baum_welch(Trainee trainee, std::span<const Sequence> sequences,
                       const TrainingOptions& options, const Execution& execution) {
  try {
    std::vector<double> history =
        hmm::baum_welch(trainee, sequences, em_options(options), execution);
    const Fit fit = evaluate(trainee.model, sequences, execution);
    return {std::move(trainee.model), fit, std::move(history)};
  } catch (const hmm::ImpossibleSequence&) {
    check_possible(trainee.model, sequences);
    throw;
  }
}

Trained best_run(const Model& start, std::span<const Sequence> sequences,
                 const TrainingOptions& options, const Execution& execution) {
  const std::size_t runs = options.restarts.value_or(
      options.from_start || options.iterations ? 1 : TrainingOptions::default_restarts);
  const Parameters labels = count_labels(start.parameters(), sequences);
  Random random(options.seed);
  const auto run = [&](std::size_t number) {
    Model first = number == 1 && options.from_start
                      ? start
                      : random_start(labels, start.parameters(), options.estimation, random);
    Trained trained = run_baum_welch({std::move(first), start.parameters(), options.estimation},
                                     sequences, options, execution);
    execution.progress->note("Run " + std::to_string(number) + ": log-likelihood " +
                             number_text(trained.fit.log_likelihood) + " after " +
                             std::to_string(trained.history.size()) + " updates");
    return trained;
  };

  Trained best = run(1);
  for (std::size_t number = 2; number <= runs; ++number) {
    Trained trained = run(number);
    if (kernels::outweighs(-best.fit.log_likelihood, -trained.fit.log_likelihood))
      best = std::move(trained);
  }
  return best;
}

}  // namespace

Trained train(const Model& start, std::span<const Sequence> sequences,
              const TrainingOptions& options, const Execution& execution) {
  const bool all_labelled = std::ranges::all_of(
      sequences, [&](const Sequence& sequence) { return is_labelled(start.kind(), sequence); });
  check_sequences(start, sequences, !all_labelled);
  if (!all_labelled) return best_run(start, sequences, options, execution);

  check_possible(start, sequences);
  const Parameters& shape = start.parameters();
  Model counted(estimate(count_labels(shape, sequences), shape, options.estimation));
  const Fit fit = evaluate(counted, sequences, execution);
  return {std::move(counted), fit};
}

}  // namespace interlin::discrete
