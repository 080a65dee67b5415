#include "interlin/discrete/sampler.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace interlin::discrete {
namespace {

void accumulate_rows(std::vector<double>& table, std::size_t width) {
  for (auto row = table.begin(); row != table.end(); row += width) {
    std::partial_sum(row, row + width, row);
  }
}

}  // namespace

Sampler::Sampler(const Model& model, std::uint64_t seed)
    : sums_(model.parameters()), random_(seed) {
  accumulate_rows(sums_.initial, sums_.states.size());
  accumulate_rows(sums_.transition, sums_.states.size());
  accumulate_rows(sums_.emission, sums_.symbols.size());
}

Sequence Sampler::sample(std::size_t length, State first) {
  Sequence sequence;
  start(first);
  if (sums_.kind == Kind::arc_emission) sequence.labels.push_back(state_);
  for (std::size_t step = 0; step < length; ++step) {
    sequence.symbols.push_back(next());
    if (sums_.kind != Kind::chain) sequence.labels.push_back(state_);
  }
  return sequence;
}

void Sampler::start(State first) {
  if (first != unlabelled && first >= sums_.states.size())
    throw Error("unknown state " + std::to_string(first));
  state_ = first != unlabelled ? first : draw(sums_.initial, 0, sums_.states.size());
  at_start_ = true;
}

Symbol Sampler::next() {
  const bool on_arcs = sums_.kind == Kind::arc_emission;
  const std::size_t states = sums_.states.size();
  const State previous = state_;
  if (on_arcs || !at_start_) state_ = draw(sums_.transition, previous, states);
  at_start_ = false;
  if (sums_.kind == Kind::chain) return state_;
  return draw(sums_.emission, on_arcs ? previous * states + state_ : state_, sums_.symbols.size());
}

std::uint32_t Sampler::draw(const std::vector<double>& table, std::size_t row, std::size_t width) {
  const auto sums = std::span(table).subspan(row * width, width);
  const auto drawn = std::ranges::lower_bound(sums, random_.uniform() * sums.back());
  return static_cast<std::uint32_t>(drawn - sums.begin());
}

}  // namespace interlin::discrete
