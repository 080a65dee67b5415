#include "interlin/discrete/sequence.hpp"

#include <algorithm>

namespace interlin::discrete {
namespace {

/// A step as it is written in a file of sequences.
std::string token_at(const Parameters& model, const Sequence& sequence, std::size_t step) {
  const std::size_t number = step_number(model.kind, step);
  const Symbol symbol = number == 0 ? missing : sequence.symbols[number - 1];
  std::string token = symbol == missing ? "" : model.symbols[symbol];
  if (!sequence.labels.empty() && sequence.labels[step] != unlabelled) {
    token += "/" + model.states[sequence.labels[step]];
  }
  return token;
}

}  // namespace

bool is_labelled(Kind kind, const Sequence& sequence) {
  const std::vector<State>& states = known_states(kind, sequence);
  return !states.empty() && std::ranges::find(states, unlabelled) == states.end();
}

void check_sequence(const Parameters& model, const Sequence& sequence) {
  for (const Symbol symbol : sequence.symbols) {
    if (symbol < model.symbols.size() || symbol == missing) continue;
    throw Error("unknown symbol " + std::to_string(symbol) + "; the model has 0 to " +
                std::to_string(model.symbols.size() - 1));
  }
  if (sequence.labels.empty()) return;
  if (model.kind == Kind::chain) throw Error("a Markov chain takes no labels: its states are seen");
  if (const std::size_t steps = path_length(model.kind, sequence);
      sequence.labels.size() != steps) {
    throw Error("found " + std::to_string(sequence.labels.size()) + " labels for a path of " +
                std::to_string(steps) + " states");
  }
  for (const State state : sequence.labels) {
    if (state < model.states.size() || state == unlabelled) continue;
    throw Error("unknown state " + std::to_string(state) + "; the model has 0 to " +
                std::to_string(model.states.size() - 1));
  }
}

Impossible::Impossible(const Parameters& model, const Sequence& sequence, std::size_t step)
    : Error("the sequence is impossible: no path of the model produces '" +
            token_at(model, sequence, step) + "' at step " +
            std::to_string(step_number(model.kind, step))) {}

std::string BadSequence::problem() const {
  const std::string message = what();
  return message.substr(message.find(": ") + 2);
}

}  // namespace interlin::discrete
