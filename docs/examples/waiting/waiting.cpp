// An HMM with exponential emissions, which the library does not have, trained by the library's EM.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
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

/// The counts are those of the transitions, and then Σγ and Σγx for each state.
constexpr std::size_t moments_of(std::size_t state) { return states * states + 2 * state; }

struct WaitingHmm {
  using Number = double;

  hmm::DenseTransitions<double> transitions{states, std::array{0.5, 0.5, 0.5, 0.5}};
  std::array<double, states> mean{2, 4};

  struct Trellis {
    using Number = double;

    const WaitingHmm& model;
    const Series& series;
    mutable std::array<double, states> densities{};

    std::size_t length() const { return series.size(); }
    std::size_t width(std::size_t /*step*/) const { return states; }
    void initial(Out out) const { std::ranges::fill(out, 1.0 / states); }
    void final(Out out) const { std::ranges::fill(out, 1.0); }

    In emissions(std::size_t step) const {
      for (std::size_t state = 0; state < states; ++state) {
        densities[state] = std::exp(-series[step] / model.mean[state]) / model.mean[state];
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
    }
    transitions = {states, weights};
  }
};

/// Events come 1 or 20 seconds apart on average, and that changes once in ten of them.
Series waiting_times(std::size_t length) {
  std::mt19937 dice(1);
  std::exponential_distribution wait;
  Series series;
  for (bool quiet = false; series.size() < length; quiet ^= dice() % 10 == 0) {
    series.push_back((quiet ? 20 : 1) * wait(dice));
  }
  return series;
}

int main() try {
  const std::vector<Series> data{waiting_times(20'000)};
  WaitingHmm model;
  hmm::baum_welch(model, data, {.tolerance = 1e-9});

  hmm::ExactWorkspace workspace;
  hmm::viterbi(model.trellis(data[0]), workspace);
  for (hmm::State state = 0; state < states; ++state) {
    std::printf("mean %.2f, stays %.2f, holds %td steps\n", model.mean[state],
                model.transitions(state, state), std::ranges::count(workspace.path, state));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
