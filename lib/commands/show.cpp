#include <cstdint>
#include <limits>
#include <span>

#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/model_command.hpp"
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
  if (!model.is_normal())
    return table(model.emission == numeric::Emission::poisson ? "Rates" : "Probabilities", emitters,
                 model.columns, model.means);
  const std::string text =
      (is_mixture ? table("Weights", model.states, components, model.weights) : "") +
      table("Means", emitters, model.columns, model.means);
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

class Show : public ModelCommand {
  cli::CommandHelp help() const override {
    return {"show", "--model M", "Write a model's tables, its long run and its diagram",
            "Writes the probabilities, the transitions over --steps steps, the stationary "
            "distribution\n"
            "and a Graphviz diagram. --format dot writes the diagram alone.",
            "interlin-hmm show --model market.json --format dot | dot -Tsvg -o market.svg"};
  }

  void declare(cli::Options& options) override {
    ModelCommand::declare(options);
    options.integer({"steps", "N", "the n of the n-step transitions"}, steps_, 0,
                    std::numeric_limits<std::int64_t>::max());
    options.choice({"format", "NAME", "what to write"}, format_,
                   {{"text", Format::text}, {"dot", Format::dot}});
  }

  void write(const discrete::Model& model, io::OutputFile& output,
             const Execution& /*execution*/) override {
    show(model, emission_table(model.parameters()), output);
  }

  void write_numeric(const hmm_files::NumericFile& file, io::OutputFile& output,
                     const Execution& /*execution*/) override {
    show(discrete::Model(file.model.parameters().chain()), emission_tables(file.model.parameters()),
         output);
  }

  void show(const discrete::Model& model, const std::string& emissions,
            io::OutputFile& output) const {
    if (format_ == Format::text) {
      const discrete::Parameters& parameters = model.parameters();
      const Labels& states = parameters.states;
      output.write(table("Initial distribution", {""}, states, parameters.initial));
      output.write(table("Transitions", states, states, parameters.transition));
      output.write(emissions);
      output.write(table(fmt::format("{}-step transitions", steps_), states, states,
                         transitions_after(model, steps_)));
      output.write(stationary_table(model) + "Graphviz diagram\n");
    }
    output.write(diagram(model));
  }

  std::uint64_t steps_ = 2;
  Format format_ = Format::text;
};

}  // namespace

std::shared_ptr<cli::Command> show_command() { return std::make_shared<Show>(); }

}  // namespace interlin::hmm_commands
