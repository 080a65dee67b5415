#include "interlin/discrete/model.hpp"

#include <string>
#include <utility>

namespace interlin::discrete {

Model::Model(Parameters parameters) : parameters_(std::move(parameters)) {
  validate(parameters_);
  const std::vector<double>& emission = parameters_.emission;
  const std::size_t symbols = parameters_.symbols.size();

  if (kind() == Kind::arc_emission) {
    std::vector<double> weights(states() * states());
    for (std::size_t symbol = 0; symbol < symbols; ++symbol) {
      for (std::size_t arc = 0; arc < weights.size(); ++arc) {
        weights[arc] = parameters_.transition[arc] * emission[arc * symbols + symbol];
      }
      matrices_.emplace_back(states(), weights);
    }
  }
  matrices_.emplace_back(states(), parameters_.transition);

  if (kind() == Kind::state_emission) {
    emissions_.resize(emission.size());
    for (std::size_t index = 0; index < emission.size(); ++index) {
      emissions_[index % symbols * states() + index / symbols] = emission[index];
    }
  }
  emissions_.resize(emissions_.size() + states(), 1.0);
}

void Model::check(const Sequence& sequence) const {
  check_sequence(parameters_, sequence);
  if (path_length(kind(), sequence) * states() <= max_trellis_cells) return;
  throw Error("the sequence has " + std::to_string(sequence.symbols.size()) +
              " symbols; the limit with " + std::to_string(states()) + " states is " +
              std::to_string(max_trellis_cells / states()) + " steps, so split it");
}

std::size_t Model::count_size() const {
  return emission_counts_start() + (kind() == Kind::state_emission ? emissions_.size() : 0);
}

Parameters Model::unpack_counts(std::span<const double> counts) const {
  Parameters unpacked = parameters_;
  std::copy_n(counts.begin(), states(), unpacked.initial.begin());

  const std::size_t arcs = unpacked.transition.size();
  std::ranges::fill(unpacked.transition, 0.0);
  for (std::size_t index = 0; index < matrices_.size() * arcs; ++index) {
    unpacked.transition[index % arcs] += counts[states() + index];
  }

  const std::size_t emitters = unpacked.emitters();
  const std::span<const double> emitted =
      counts.subspan(kind() == Kind::arc_emission ? states() : emission_counts_start());
  for (std::size_t index = 0; index < unpacked.emission.size(); ++index) {
    unpacked.emission[index % emitters * unpacked.symbols.size() + index / emitters] =
        emitted[index];
  }
  return unpacked;
}

std::span<const double> Model::Trellis::only(State state, std::span<const double> weights) {
  thread_local std::vector<double> buffer;
  buffer.assign(weights.size(), 0.0);
  buffer[state] = weights[state];
  return buffer;
}

}  // namespace interlin::discrete
