#include "interlin/discrete/diagram.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <ostream>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

namespace interlin::discrete {
namespace {

constexpr std::size_t symbols_shown = 6;

void write_name(std::ostream& dot, std::string_view name) {
  for (const char character : name) {
    if (character == '"' || character == '\\') dot << '\\';
    dot << character;
    if (character == '&') dot << "amp;";
  }
}

/// Adds a line to a label for each of the likeliest symbols in a row of the emissions.
void write_emissions(std::ostream& dot, const Parameters& model, std::size_t row) {
  const double* probabilities = &model.emission[row * model.symbols.size()];
  std::vector<std::size_t> order(model.symbols.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](std::size_t symbol) { return probabilities[symbol] == 0; });
  std::ranges::sort(order, {},
                    [&](std::size_t symbol) { return std::pair(-probabilities[symbol], symbol); });
  for (std::size_t rank = 0; rank < std::min(order.size(), symbols_shown); ++rank) {
    write_name(dot << "\\n", model.symbols[order[rank]]);
    dot << ": " << probabilities[order[rank]];
  }
  if (order.size() > symbols_shown) dot << "\\n...";
}

}  // namespace

std::string diagram(const Model& model) {
  const Parameters& parameters = model.parameters();
  const std::size_t states = model.states();
  std::ostringstream dot;
  dot.imbue(std::locale::classic());
  dot.precision(3);
  dot << "digraph model {\n  rankdir=LR;\n  start [shape=point];\n";
  for (std::size_t state = 0; state < states; ++state) {
    write_name(dot << "  s" << state << " [label=\"", parameters.states[state]);
    if (model.kind() == Kind::state_emission) write_emissions(dot, parameters, state);
    dot << "\"];\n";
    if (parameters.initial[state] == 0) continue;
    dot << "  start -> s" << state << " [style=dashed, label=\"" << parameters.initial[state]
        << "\"];\n";
  }
  for (std::size_t arc = 0; arc < states * states; ++arc) {
    if (parameters.transition[arc] == 0) continue;
    dot << "  s" << arc / states << " -> s" << arc % states << " [label=\""
        << parameters.transition[arc];
    if (model.kind() == Kind::arc_emission) write_emissions(dot, parameters, arc);
    dot << "\"];\n";
  }
  dot << "}\n";
  return dot.str();
}

}  // namespace interlin::discrete
