#include <cctype>
#include <span>

#include <fmt/format.h>

#include "commands/arguments.hpp"
#include "commands/commands.hpp"
#include "interlin/discrete/chain.hpp"
#include "interlin/discrete/diagram.hpp"
#include "interlin/discrete/number_text.hpp"

namespace interlin::hmm_commands {
namespace {

using Labels = std::vector<std::string>;

enum class Format { text, dot };

/// A tab-separated table under its title, and a blank line.
std::string table(const std::string& title, const Labels& rows, const Labels& header,
                  std::span<const double> values) {
  std::string text = title + '\n' + columns(header);
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (index % header.size() == 0) text += '\n' + rows[index / header.size()];
    text += '\t' + discrete::number_text(values[index]);
  }
  return text + "\n\n";
}

std::string emission_table(const discrete::Parameters& model) {
  if (model.kind == discrete::Kind::chain) return {};
  if (model.kind == discrete::Kind::state_emission) {
    return table("Emissions", model.states, model.symbols, model.emission);
  }
  Labels arcs;
  for (const std::string& from : model.states) {
    for (const std::string& to : model.states) arcs.push_back(fmt::format("{} -> {}", from, to));
  }
  return table("Emissions on arcs", arcs, model.symbols, model.emission);
}

/// Each of the `first` with each of the `second`.
Labels crossed(const Labels& first, const Labels& second) {
  Labels names;
  for (const std::string& a : first) {
    for (const std::string& b : second) names.push_back(a.empty() ? b : fmt::format("{} {}", a, b));
  }
  return names;
}

std::string emission_tables(const numeric::Parameters& model) {
  using enum numeric::Covariance;
  const bool is_mixture = model.emission == numeric::Emission::mixture;
  Labels components;
  while (components.size() < model.components)
    components.push_back(std::to_string(components.size() + 1));
  const Labels emitters = is_mixture ? crossed(model.states, components) : model.states;
  std::string title(model.kind().table);
  title[0] = static_cast<char>(std::toupper(title[0]));
  std::string means = table(title, emitters, model.columns, model.means);
  if (!model.is_normal()) return means;
  const std::string text =
      (is_mixture ? table("Weights", model.states, components, model.weights) : "") + means;
  if (!model.has_matrices())
    return text + table("Variances", emitters,
                        model.covariance == diagonal ? model.columns : Labels{"all"},
                        model.covariances);
  const Labels owners = model.covariance == full ? emitters
                        : is_mixture             ? model.states
                                                 : Labels{""};
  return text +
         table("Covariances", crossed(owners, model.columns), model.columns, model.covariances);
}

std::string stationary_table(const discrete::Model& model) {
  Labels classes;
  std::vector<double> values;
  for (const std::vector<double>& distribution : stationary_distributions(model)) {
    classes.push_back(fmt::format("class {}", classes.size() + 1));
    values.insert(values.end(), distribution.begin(), distribution.end());
  }
  const Labels& states = model.parameters().states;
  if (classes.size() == 1) return table("Stationary distribution", {""}, states, values);
  return table("Stationary distributions: one for each closed class, and any mixture of them",
               classes, states, values);
}

void run_show(cli::CommandLine& line) {
  std::uint64_t steps = 2;
  Format format = Format::text;
  ModelArguments model(line);
  line.add({option::integer("steps", "N", steps, {0}, "the n of the n-step transitions"),
            option::output_format(format, {{"text", Format::text}, {"dot", Format::dot}},
                                  "what to write")});
  if (!line.parse()) return;
  model.run([&](io::OutputFile& output) {
    const hmm_files::NumericFile* numbers = model.of_numbers();
    const discrete::Model chain = numbers != nullptr
                                      ? discrete::Model(numbers->model.parameters().chain())
                                      : *model.of_symbols();
    if (format == Format::text) {
      const discrete::Parameters& parameters = chain.parameters();
      const Labels& states = parameters.states;
      output.write(table("Initial distribution", {""}, states, parameters.initial));
      output.write(table("Transitions", states, states, parameters.transition));
      output.write(numbers != nullptr ? emission_tables(numbers->model.parameters())
                                      : emission_table(parameters));
      output.write(table(fmt::format("{}-step transitions", steps), states, states,
                         transitions_after(chain, steps)));
      output.write(stationary_table(chain) + "Graphviz diagram\n");
    }
    output.write(diagram(chain));
  });
}

}  // namespace

const cli::Command show_command{
    .name = "show",
    .arguments = "--model M",
    .summary = "Write a model's tables, its long run and its diagram",
    .details =
        "Writes the probabilities, the transitions over --steps steps, the stationary\n"
        "distribution and a Graphviz diagram. --format dot writes the diagram alone.",
    .example = "interlin-hmm show --model market.json --format dot | dot -Tsvg -o market.svg",
    .run = run_show};

}  // namespace interlin::hmm_commands
