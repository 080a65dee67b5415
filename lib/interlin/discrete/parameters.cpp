#include "interlin/discrete/parameters.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <string_view>
#include <unordered_set>

#include "interlin/discrete/number_text.hpp"
#include "interlin/error.hpp"

namespace interlin::discrete {
namespace {

void check_count(const std::string& what, std::size_t count, std::size_t most) {
  if (count == 0) throw Error("a model needs " + what + ", and this one has none");
  if (count > most) {
    throw Error("the model has " + std::to_string(count) + " " + what + "; the limit is " +
                std::to_string(most));
  }
}

void check_names(const std::string& list, const std::vector<std::string>& names, bool allow_slash) {
  std::unordered_set<std::string_view> seen;
  for (const std::string& name : names) {
    const auto fail = [&](const char* problem) {
      throw Error(("'" + list + "' holds the name '").append(name).append("'").append(problem));
    };
    if (name.empty() || std::ranges::any_of(name, [](unsigned char c) { return c <= ' '; })) {
      fail("; a name is not empty and has no spaces");
    }
    if (!allow_slash && name.find('/') != std::string::npos) {
      fail("; a hidden state's name has no '/', which marks a label");
    }
    if (!seen.insert(name).second) fail(" twice");
  }
}

void check_emissions(const Parameters& model) {
  const bool on_arcs = model.kind == Kind::arc_emission;
  const std::size_t states = model.states.size();
  const std::size_t symbols = model.symbols.size();
  check_shape(on_arcs ? "'arc_emission'" : "'emission'", model.emission.size(),
              model.emitters() * symbols);
  for (std::size_t row = 0; row < model.emitters(); ++row) {
    check_row(std::span(model.emission).subspan(row * symbols, symbols),
              on_arcs && model.transition[row] == 0, [&] {
                if (!on_arcs) return "the 'emission' row of state '" + model.states[row] + "'";
                return "the 'arc_emission' row from '" + model.states[row / states] + "' to '" +
                       model.states[row % states] + "'";
              });
  }
}

}  // namespace

void check_shape(const std::string& table, std::size_t size, std::size_t expected) {
  if (size == expected) return;
  throw Error(table + " has " + std::to_string(size) + " numbers; expected " +
              std::to_string(expected));
}

void check_row(std::span<const double> row, bool may_be_unused,
               const std::function<std::string()>& name) {
  for (const double value : row) {
    if (value >= 0 && value <= 1 + row_sum_tolerance) continue;
    throw Error(name() + " holds " + number_text(value) + "; a probability is from 0 to 1");
  }
  const double sum = std::accumulate(row.begin(), row.end(), 0.0);
  if (std::abs(sum - 1) <= row_sum_tolerance || (may_be_unused && sum == 0)) return;
  throw Error(name() + " sums to " + number_text(sum) + "; it must sum to 1");
}

std::size_t Parameters::emitters() const {
  if (kind == Kind::chain) return 0;
  return kind == Kind::arc_emission ? states.size() * states.size() : states.size();
}

Parameters even_parameters(Kind kind, std::vector<std::string> states,
                           std::vector<std::string> symbols) {
  Parameters even{kind, std::move(states), std::move(symbols)};
  check_size(even);
  const std::size_t size = even.states.size();
  even.initial.assign(size, 1.0 / size);
  even.transition.assign(size * size, 1.0 / size);
  even.emission.assign(even.emitters() * even.symbols.size(), 1.0 / even.symbols.size());
  return even;
}

void check_size(const Parameters& parameters) {
  check_count("states", parameters.states.size(), max_states);
  check_count("symbols", parameters.symbols.size(), max_symbols);
  if (parameters.kind == Kind::chain) return;
  check_count("emission probabilities", parameters.emitters() * parameters.symbols.size(),
              max_emissions);
}

void validate(const Parameters& parameters) {
  check_size(parameters);
  const bool is_chain = parameters.kind == Kind::chain;
  check_names("states", parameters.states, is_chain);
  check_names("symbols", parameters.symbols, true);
  if (is_chain && parameters.symbols != parameters.states) {
    throw Error(
        "'symbols' differs from 'states', but there is no 'emission' or 'arc_emission'; add one, "
        "or leave out 'symbols' for a Markov chain");
  }

  const std::size_t states = parameters.states.size();
  check_shape("'initial'", parameters.initial.size(), states);
  check_row(parameters.initial, false, [] { return std::string("'initial'"); });
  check_shape("'transition'", parameters.transition.size(), states * states);
  for (std::size_t from = 0; from < states; ++from) {
    check_row(std::span(parameters.transition).subspan(from * states, states), false,
              [&] { return "the 'transition' row of state '" + parameters.states[from] + "'"; });
  }
  check_emissions(parameters);
}

std::size_t free_parameters(const Parameters& parameters) {
  const std::size_t states = parameters.states.size();
  return (states + 1) * (states - 1) + parameters.emitters() * (parameters.symbols.size() - 1);
}

}  // namespace interlin::discrete
