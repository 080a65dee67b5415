#include "interlin/discrete/training.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "interlin/discrete/model.hpp"
#include "interlin/discrete/random.hpp"
#include "interlin/hmm/baum_welch.hpp"
#include "interlin/hmm/search.hpp"
#include "interlin/hmm/training.hpp"
#include "interlin/kernels/denormals.hpp"

namespace interlin::discrete {
namespace {

/// A model on its way through Baum-Welch, as a hmm::TrainableModel.
struct Trainee {
  using Number = double;

  std::size_t count_size() const { return model.count_size(); }
  Model::Trellis trellis(const Sequence& sequence) const { return model.trellis(sequence); }
  const hmm::DenseTransitions<double>* only_matrix() const { return model.only_matrix(); }
  std::span<double> matrix_counts(std::span<double> counts) const {
    return counts.subspan(model.states());
  }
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

/// Starts of several kinds, in turn. Sharp tables leave the saddle between the states sooner than
/// even ones, and states that last are common, but seldom drawn by chance.
Model varied_start(Parameters counts, const Parameters& start, const TrainingOptions& options,
                   std::size_t number) {
  Random random(options.seed, number);
  const std::size_t states = start.states.size();
  const auto add_noise = [&](std::vector<double>& table, double sharpness) {
    for (double& count : table) count += std::pow(-std::log(random.uniform()), sharpness);
  };
  add_noise(counts.initial, 0);
  add_noise(counts.transition, number % 3 == 2 ? 2 : 1);
  add_noise(counts.emission, number % 2 == 1 ? 2 : 1);
  for (std::size_t state = 0; state < states && number % 3 == 1; ++state) {
    counts.transition[state * states + state] += 4.0 * states;
  }
  return Model(estimate(std::move(counts), start, options.estimation));
}

/// Many for a small problem, and a few for a large one.
std::size_t affordable_starts(const Model& model, std::span<const Sequence> sequences) {
  constexpr double budget = 2e7;
  double work = 10.0 * model.count_size();
  for (const Sequence& sequence : sequences)
    work += sequence.symbols.size() * (model.states() * model.states() + 50.0);
  return std::clamp(budget / work, 6.0, 54.0);
}

Model searched_start(const Parameters& labels, const Model& start,
                     std::span<const Sequence> sequences, std::size_t count,
                     const TrainingOptions& options, const Execution& execution) {
  const auto draw = [&](std::size_t number) {
    return varied_start(labels, start.parameters(), options, number);
  };
  const auto improve = [&](Model& model, std::size_t updates, const Execution& alone) {
    Trainee trainee{std::move(model), start.parameters(), options.estimation};
    const hmm::EmOptions em{updates, TrainingOptions::default_tolerance};
    const double likelihood = hmm::baum_welch(trainee, sequences, em, alone).back();
    model = std::move(trainee.model);
    return likelihood;
  };
  check_possible(draw(0), sequences);
  return hmm::search_starts(count, draw, improve, execution);
}

Trained run_baum_welch(Trainee trainee, std::span<const Sequence> sequences,
                       const TrainingOptions& options, const Execution& execution) {
  try {
    std::vector<double> history =
        hmm::baum_welch(trainee, sequences, hmm::em_options(options), execution);
    const Fit fit = evaluate(trainee.model, sequences, execution);
    return {std::move(trainee.model), fit, std::move(history)};
  } catch (const hmm::ImpossibleSequence&) {
    check_possible(trainee.model, sequences);
    throw;
  }
}

Trained best_run(const Model& start, std::span<const Sequence> sequences,
                 const TrainingOptions& options, const Execution& execution) {
  const Parameters labels = count_labels(start.parameters(), sequences);
  const std::size_t starts = hmm::searched_starts(options, affordable_starts(start, sequences));
  Random random(options.seed);
  const auto first_of = [&](std::size_t number) {
    if (number == 0 && options.from_start) return start;
    if (starts > 1) return searched_start(labels, start, sequences, starts, options, execution);
    return random_start(labels, start.parameters(), options.estimation, random);
  };
  const auto run = [&](std::size_t number) {
    return run_baum_welch({first_of(number), start.parameters(), options.estimation}, sequences,
                          options, execution);
  };
  return hmm::best_of_runs(options.restarts.value_or(1), run, *execution.progress);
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
