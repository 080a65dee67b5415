// An HMM with Gaussian emissions, which the library does not have, trained by the library's EM.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
#include <numbers>
#include <numeric>
#include <random>
#include <span>
#include <vector>

#include "interlin/hmm/baum_welch.hpp"
#include "interlin/hmm/dense_transitions.hpp"

namespace hmm = interlin::hmm;
using In = std::span<const double>;
using Out = std::span<double>;
using Series = std::vector<double>;

constexpr std::size_t states = 2;

/// The counts are those of the transitions, and then Σγ, Σγx and Σγx² for each state.
constexpr std::size_t moments_of(std::size_t state) { return states * states + 3 * state; }

struct GaussianHmm {
  using Number = double;

  hmm::DenseTransitions<double> transitions{states, std::array{0.5, 0.5, 0.5, 0.5}};
  std::array<double, states> mean{-1, 1};
  std::array<double, states> deviation{2, 2};

  struct Trellis {
    using Number = double;

    const GaussianHmm& model;
    const Series& series;
    mutable std::array<double, states> densities{};

    std::size_t length() const { return series.size(); }
    std::size_t width(std::size_t /*step*/) const { return states; }
    void initial(Out out) const { std::ranges::fill(out, 1.0 / states); }
    void final(Out out) const { std::ranges::fill(out, 1.0); }

    In emissions(std::size_t step) const {
      for (std::size_t state = 0; state < states; ++state) {
        const double z = (series[step] - model.mean[state]) / model.deviation[state];
        densities[state] =
            std::exp(-z * z / 2) / (model.deviation[state] * std::sqrt(2 * std::numbers::pi));
      }
      return densities;
    }

    void forward(std::size_t /*step*/, In in, Out out) const { model.transitions.forward(in, out); }
    void backward(std::size_t /*step*/, In in, Out out) const {
      model.transitions.backward(in, out);
    }
    void best_predecessors(std::size_t /*step*/, In in, Out out, std::span<hmm::State> from) const {
      model.transitions.best_predecessors(in, out, from);
    }

    void count_transitions(std::size_t /*step*/, In before, In after, Out counts) const {
      model.transitions.count(before, after, counts);
    }
    void count_states(std::size_t step, In posteriors, Out counts) const {
      for (std::size_t state = 0; state < states; ++state) {
        counts[moments_of(state)] += posteriors[state];
        counts[moments_of(state) + 1] += posteriors[state] * series[step];
        counts[moments_of(state) + 2] += posteriors[state] * series[step] * series[step];
      }
    }
  };

  Trellis trellis(const Series& series) const { return {*this, series}; }
  std::size_t count_size() const { return moments_of(states); }

  void update(In counts) {
    std::vector<double> weights;
    for (std::size_t state = 0; state < states; ++state) {
      const In row = counts.subspan(state * states, states);
      for (const double count : row) weights.push_back(count / std::reduce(row.begin(), row.end()));
      const In moments = counts.subspan(moments_of(state));
      mean[state] = moments[1] / moments[0];
      deviation[state] = std::sqrt(moments[2] / moments[0] - mean[state] * mean[state]);
    }
    transitions = {states, weights};
  }
};

/// A signal that is N(0, 0.5²) or N(3, 1), and changes over once in ten steps.
Series noisy_signal(std::size_t length) {
  std::mt19937 dice(1);
  std::normal_distribution noise;
  Series series;
  for (bool high = false; series.size() < length; high ^= dice() % 10 == 0) {
    series.push_back(high ? 3 + noise(dice) : 0.5 * noise(dice));
  }
  return series;
}

int main() try {
  const std::vector<Series> data{noisy_signal(20'000)};
  GaussianHmm model;
  hmm::baum_welch(model, data, {.tolerance = 1e-9});

  hmm::ExactWorkspace workspace;
  hmm::viterbi(model.trellis(data[0]), workspace);
  for (hmm::State state = 0; state < states; ++state) {
    std::printf("mean %.2f, deviation %.2f, stays %.2f, holds %td steps\n", model.mean[state],
                model.deviation[state], model.transitions(state, state),
                std::ranges::count(workspace.path, state));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
