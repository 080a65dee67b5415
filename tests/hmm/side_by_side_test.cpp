#include "interlin/hmm/side_by_side.hpp"

#include <random>
#include <vector>

#include "tests/support/conformance.hpp"

namespace interlin::hmm {
namespace {

/// Random weights for the emissions, the start and the end, under given transitions.
struct WeightedRows {
  using Number = double;

  WeightedRows(const DenseTransitions<double>& its_matrix, std::size_t steps, std::mt19937& random)
      : matrix(&its_matrix), weights((steps + 2) * its_matrix.states()) {
    for (double& weight : weights) weight = std::uniform_real_distribution(0.5, 1.0)(random);
  }

  std::size_t length() const { return weights.size() / matrix->states() - 2; }
  std::size_t width(std::size_t /*step*/) const { return matrix->states(); }
  std::span<const double> emissions(std::size_t step) const {
    return std::span(weights).subspan(step * matrix->states(), matrix->states());
  }
  void initial(std::span<double> out) const { std::ranges::copy(emissions(length()), out.begin()); }
  void final(std::span<double> out) const {
    std::ranges::copy(emissions(length() + 1), out.begin());
  }
  void forward(std::size_t, auto in, auto out) const { matrix->forward(in, out); }
  void backward(std::size_t, auto in, auto out) const { matrix->backward(in, out); }
  void best_predecessors(std::size_t, auto in, auto out, auto from) const {
    matrix->best_predecessors(in, out, from);
  }
  void count_transitions(std::size_t, auto before, auto after, std::vector<double>& counts) const {
    matrix->count(before, after, counts);
  }

  const DenseTransitions<double>* matrix;
  std::vector<double> weights;
};

DenseTransitions<double> matrix_with(std::size_t states, double leaving, std::mt19937& random) {
  std::vector<double> weights(states * states);
  for (std::size_t index = 0; index < weights.size(); ++index)
    weights[index] = index % (states + 1) == 0 ? 1 : leaving * (random() % 4);
  return {states, weights};
}

void check_as_one_by_one(std::span<const WeightedRows> batch,
                         const DenseTransitions<double>& matrix) {
  Workspace<double> workspace;
  std::vector<double> counts(matrix.weights().size());
  std::vector<double> posteriors;
  double likelihood = 0;
  for (const WeightedRows& rows : batch) {
    likelihood += count_posteriors(rows, workspace, counts);
    const double* const first = workspace.table[0].data();
    posteriors.insert(posteriors.end(), first, first + rows.length() * matrix.states());
  }
  testing::for_each_instruction_set([&](std::string_view /*name*/) {
    SideBySide together;
    std::vector<double> found(counts.size());
    CHECK(together.infer(batch, matrix, found).value_or(NAN) ==
          testing::close_to<double>(likelihood));
    for (std::size_t index = 0; index < counts.size(); ++index)
      CHECK(found[index] == testing::close_to<double>(counts[index]));
    double worst = 0;
    auto expected = posteriors.begin();
    together.for_each_step(batch, [&](const auto&, std::size_t, std::span<const double> gamma) {
      for (const double each : gamma) worst = std::max(worst, std::abs(each / *expected++ - 1));
    });
    CHECK(expected == posteriors.end());
    CHECK(worst < 1e-10);
  });
}

TEST_CASE("sequences side by side get what each gets alone") {
  std::mt19937 random(3);
  for (const std::size_t states : {1, 2, 4, 5, 9, 16}) {
    // A chain that soon forgets, one that seldom does, and one that never does.
    for (const double leaving : {0.3, 1e-4, 0.0}) {
      const DenseTransitions<double> matrix = matrix_with(states, leaving, random);
      for (const auto& lengths : {std::vector{1}, {3, 1, 1, 2}, {700}, {16, 16, 90, 1, 37}}) {
        CAPTURE(states);
        CAPTURE(leaving);
        std::vector<WeightedRows> batch;
        batch.reserve(lengths.size());
        for (const int length : lengths) batch.emplace_back(matrix, length, random);
        check_as_one_by_one(batch, matrix);
      }
    }
  }
}

TEST_CASE("a batch that is impossible, or underflows, is left to be taken one by one") {
  std::mt19937 random(3);
  const DenseTransitions<double> matrix = matrix_with(2, 0, random);
  for (const double weight : {0.0, 1e-100}) {
    std::vector batch{WeightedRows(matrix, 80, random)};
    std::fill_n(batch[0].weights.begin(), weight == 0 ? 2 : 0, 0.0);
    for (std::size_t step = 0; step < 8; ++step) batch[0].weights[2 * step] = weight;
    std::vector<double> counts(4);
    CHECK_FALSE(SideBySide().infer<WeightedRows>(batch, matrix, counts));
    CHECK(counts == std::vector<double>(4));
  }
}

}  // namespace
}  // namespace interlin::hmm
