#include "interlin/numeric/training.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "interlin/hmm/search.hpp"
#include "interlin/hmm/training.hpp"
#include "interlin/numeric/emissions/emissions.hpp"
#include "interlin/numeric/passes/pieces.hpp"
#include "interlin/numeric/passes/smoothing.hpp"
#include "interlin/numeric/starts/scales.hpp"
#include "interlin/numeric/starts/starts.hpp"

namespace interlin::numeric {
namespace {

constexpr std::size_t most_starts = 27;
/// A start or a transition that is allowed stays this likely, which keeps the model dense.
constexpr double least_probability = 1e10 * Model::least_dense;

/// Baum-Welch on the pieces of a series, as a hmm::EmProblem. Its counts are [state] for the start,
/// then [from][to], then those of the emissions.
class Problem {
 public:
  struct Scratch {
    PieceWorkspace workspace;
    std::vector<double> counts;
  };

  Problem(Model& model, const Series& series, const EstimationOptions& options, int threads)
      : model_(model),
        start_(model.parameters().chain()),
        options_(options),
        threads_(threads),
        pieces_(series, model.states(), model.is_dense()),
        totals_(chain_counts() + model.emissions().count_size()) {
    pieces_.join(model_, threads_);
  }

  std::size_t chunk_count() const { return pieces_.size(); }

  double expect(std::size_t chunk, Scratch& scratch) const {
    scratch.counts.assign(totals_.size(), 0);
    const std::span<double> counts = scratch.counts;
    const std::span<const Stretch> piece = pieces_[chunk];
    const std::size_t states = model_.states();
    const double likelihood =
        smooth(model_, pieces_.series(), piece, scratch.workspace, counts.subspan(states));
    const std::vector<double>& gamma = scratch.workspace.posteriors;
    for (const Stretch& stretch : piece) {
      for (std::size_t state = 0; state < states && stretch.before.empty(); ++state)
        counts[state] += gamma[(stretch.first - piece.front().first) * states + state];
    }
    count_emissions(model_.emissions(), pieces_.series(), piece.front().first, states, gamma,
                    counts.subspan(chain_counts()));
    return likelihood;
  }

  void collect(const Scratch& scratch) {
    std::ranges::transform(totals_, scratch.counts, totals_.begin(), std::plus{});
  }
  void share(Cluster& cluster) { cluster.sum(totals_); }

  void maximise() {
    Parameters next = model_.parameters();
    estimate_chain(next);
    model_.emissions().estimate(std::span(totals_).subspan(chain_counts()), options_, next);
    model_ = Model(std::move(next));
    pieces_.join(model_, threads_);
    std::ranges::fill(totals_, 0.0);
  }

 private:
  std::size_t chain_counts() const { return model_.states() * (1 + model_.states()); }

  void estimate_chain(Parameters& next) const {
    discrete::Parameters chain = start_;
    std::copy_n(totals_.begin(), chain.initial.size(), chain.initial.begin());
    std::copy_n(&totals_[chain.initial.size()], chain.transition.size(), chain.transition.begin());
    discrete::EstimationOptions options = options_.shares;
    options.fix_emission = true;
    chain = discrete::estimate(std::move(chain), start_, options);
    const auto raised = [](double estimate, double start) {
      return std::max(estimate, std::min(start, least_probability));
    };
    std::ranges::transform(chain.initial, start_.initial, next.initial.begin(), raised);
    std::ranges::transform(chain.transition, start_.transition, next.transition.begin(), raised);
  }

  Model& model_;
  discrete::Parameters start_;
  const EstimationOptions& options_;
  int threads_;
  Pieces pieces_;
  std::vector<double> totals_;
};

std::vector<double> improve(Model& model, const Series& series, const EstimationOptions& options,
                            hmm::EmOptions em, const Execution& execution) {
  if (em.tolerance > 0) em.least_gain = std::exchange(em.tolerance, 0) * series.rows();
  Problem problem(model, series, options, execution.threads);
  return hmm::run_em(problem, em, execution);
}

void check_options(const Parameters& start, const EstimationOptions& options) {
  const auto check = [](const std::vector<double>& given, std::size_t size) {
    if (!given.empty()) discrete::check_shape("a prior or a floor", given.size(), size);
  };
  const std::size_t means = start.emitters() * start.columns.size();
  check(options.mean_prior, means);
  check(options.mean_weights, means);
  check(options.scatter_prior, tables_of(start).back().size());
  check(options.scatter_weights, tables_of(start).back().size());
  check(options.variance_floors, start.columns.size());
}

}  // namespace

Trained train(const Parameters& start, const Series& series, const TrainingOptions& options,
              const Execution& execution) {
  check_options(start, options.estimation);
  check_series(start, series);
  const Scales scales(start, series);
  EstimationOptions estimation = options.estimation;
  if (estimation.variance_floors.empty()) estimation.variance_floors = scales.floors;

  const auto first_of = [&](std::size_t run) {
    if (run == 0 && options.from_start && !start.means.empty()) return Model(filled(start, scales));
    const Starts starts(start, series, scales, estimation, options.seed);
    const auto draw = [&](std::size_t number) { return starts.draw(run + number); };
    const auto try_out = [&](Model& model, std::size_t updates, const Execution& alone) {
      return improve(model, starts.sample(), estimation,
                     {updates, 100 * TrainingOptions::default_tolerance}, alone)
          .back();
    };
    return starts.widened(
        hmm::search_starts(hmm::searched_starts(options, most_starts), draw, try_out, execution));
  };
  const auto run = [&](std::size_t number) {
    Model model = first_of(number);
    std::vector<double> history =
        improve(model, series, estimation, hmm::em_options(options), execution);
    const Fit fit = evaluate(model, series, execution);
    return Trained{std::move(model), fit, std::move(history)};
  };
  return hmm::best_of_runs(options.restarts.value_or(1), run, *execution.progress);
}

}  // namespace interlin::numeric
