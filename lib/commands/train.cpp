#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "commands/arguments.hpp"
#include "commands/commands.hpp"
#include "interlin/discrete/training.hpp"
#include "interlin/numeric/training.hpp"
#include "interlin/system/system.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::hmm_commands {
namespace {

using discrete::Kind;

/// The names of a model's tables, between spaces.
std::string table_names(const hmm_files::AnyModel& model) {
  std::string names = "initial transition emission";
  if (const auto* file = std::get_if<hmm_files::NumericFile>(&model)) {
    for (const numeric::Table& table : tables_of(file->model.parameters())) {
      if (!text::is_among(table.name, names)) names += " " + table.name;
    }
  } else if (std::get<discrete::Model>(model).kind() == Kind::arc_emission) {
    names += " arc_emission";
  }
  return names;
}

void fix_tables(const std::vector<std::string>& names, const hmm_files::AnyModel& model,
                numeric::EstimationOptions& options) {
  for (const std::string& name : names) {
    if (!text::is_among(name, table_names(model))) {
      throw UsageError(
          fmt::format("--fix takes the model's tables ({}); not '{}'", table_names(model), name));
    }
    options.shares.fix_initial |= name == "initial";
    options.shares.fix_transition |= name == "transition";
    options.shares.fix_emission |= text::is_among(name, "emission arc_emission weights");
    options.fix_means |= text::is_among(name, "emission means rates probabilities");
    options.fix_covariances |= text::is_among(name, "emission covariances");
  }
}

/// Adds S1, S2... until there are `count`.
std::vector<std::string> with_more_states(std::vector<std::string> states, std::size_t count) {
  for (std::size_t number = 1; states.size() < count; ++number) {
    const std::string name = fmt::format("S{}", number);
    if (std::ranges::find(states, name) == states.end()) states.push_back(name);
  }
  return states;
}

/// What every row without a gap adds up to, or 0.
std::size_t trials_of(const numeric::Series& series) {
  double trials = 0;
  for (auto row = series.values.begin(); row != series.values.end(); row += series.columns) {
    const double sum = std::accumulate(row, row + series.columns, 0.0);
    if (std::isnan(sum)) continue;
    if (sum < 1 || sum >= 1e15 || (trials > 0 && sum != trials)) return 0;
    trials = sum;
  }
  return trials;
}

/// What the model is to be, if there is none to start from.
struct Shape {
  std::size_t states = 0;
  bool arcs = false;
  std::optional<numeric::Emission> emission;
  numeric::Covariance covariance = numeric::Covariance::diagonal;
  std::size_t components = 2;

  Kind hidden_kind() const { return arcs ? Kind::arc_emission : Kind::state_emission; }
};

OptionTable table_of(Shape& shape) {
  using namespace option;
  return {integer("states", "N", shape.states, {1, discrete::max_states},
                  "the number of hidden states, those of the labels included")
              .unless_zero(),
          flag("arcs", shape.arcs, "emit on arcs, not from states"),
          choice("emission", shape.emission, numeric::emission_names,
                 "what the states emit, for a table of numbers"),
          choice("covariance", shape.covariance, numeric::covariance_names,
                 "how a Gaussian's columns vary"),
          integer("components", "N", shape.components, {1, discrete::max_states},
                  "the Gaussians in each state's mixture")};
}

void check_together(const cli::CommandLine& line, const Shape& shape) {
  if (line.given("model") && line.given("states"))
    throw UsageError("--model already sets the states; leave out --states");
  if (!line.given("model") && line.given("fix"))
    throw UsageError("--fix needs --model, for the values to keep");
  line.exclude("emission", {"arcs"});
  line.exclude("model", {"covariance", "components"});
  const bool is_mixture = shape.emission == numeric::Emission::mixture;
  if (shape.emission && !line.given("model") && shape.states == 0)
    throw UsageError("--emission needs --states");
  if (line.given("components") && !is_mixture)
    throw UsageError("--components needs --emission mixture");
  if (line.given("covariance") && !is_mixture && shape.emission != numeric::Emission::gaussian)
    throw UsageError("--covariance needs --emission gaussian or mixture");
}

void check_start(const hmm_files::AnyModel& start, const std::string& path, const Shape& shape) {
  const auto* symbols = std::get_if<discrete::Model>(&start);
  const auto* numbers = std::get_if<hmm_files::NumericFile>(&start);
  if (shape.arcs && (symbols == nullptr || symbols->kind() != Kind::arc_emission))
    throw UsageError(fmt::format("{} has no 'arc_emission'; leave out --arcs", path));
  if (shape.emission &&
      (numbers == nullptr || numbers->model.parameters().emission != shape.emission))
    throw UsageError(fmt::format("{} has another emission; leave out --emission", path));
}

/// The states of the labels, and S1, S2... up to --states.
discrete::Parameters even_start(hmm_files::SequenceReader& reader, const Shape& shape) {
  const std::vector<std::string> states = reader.states();
  if (states.empty() && shape.states == 0) {
    if (shape.arcs) throw UsageError("the sequences have no labels, so --arcs needs --states");
    return even_parameters(Kind::chain, reader.symbols(), reader.symbols());
  }
  if (shape.states > 0 && states.size() > shape.states) {
    throw Error(fmt::format("{}: the labels name {} states, more than --states {}",
                            reader.lines().name(), states.size(), shape.states));
  }
  return even_parameters(shape.hidden_kind(), with_more_states(states, shape.states),
                         reader.symbols());
}

numeric::Parameters empty_start(const hmm_files::NumberTable& table, const Shape& shape) {
  using enum numeric::Emission;
  return {.emission = shape.emission.value_or(gaussian),
          .covariance = shape.covariance,
          .states = with_more_states({}, shape.states),
          .columns = table.column_names(),
          .components = shape.emission == mixture ? shape.components : 1,
          .trials = shape.emission == multinomial ? trials_of(table.series()) : 0};
}

/// A model's file, and a line about it.
struct Result {
  std::string json;
  std::string summary;
};

std::string summary(std::string_view what, const auto& trained, std::string_view unit) {
  const hmm::Fit& fit = trained.fit;
  return fmt::format("{} of {} states from {} {}: log-likelihood {}, AIC {}, BIC {}", what,
                     trained.model.states(), fit.observations, unit, fit.log_likelihood, fit.aic(),
                     fit.bic());
}

Result train_on_symbols(const discrete::Model* start, const Shape& shape, const DataArguments& data,
                        discrete::TrainingOptions options, const Execution& execution) {
  options.from_start = start != nullptr;
  auto reader = start != nullptr ? data.open_symbols(start->parameters())
                                 : data.open_symbols(shape.hidden_kind());
  const std::vector<discrete::Sequence> sequences = reader.read_all();
  const discrete::Trained trained = blaming(reader, [&] {
    return train(start != nullptr ? *start : discrete::Model(even_start(reader, shape)), sequences,
                 options, execution);
  });
  return {
      hmm_files::model_json(trained.model),
      summary(trained.model.kind() == Kind::chain ? "Markov chain" : "HMM", trained, "symbols")};
}

Result train_on_numbers(const hmm_files::NumericFile* start, const Shape& shape,
                        const DataArguments& data, const numeric::TrainingOptions& options,
                        const Execution& execution) {
  const hmm_files::NumberTable table = data.open_numbers(start);
  const numeric::Trained trained = blaming(table, [&] {
    return train(start != nullptr ? start->model.parameters() : empty_start(table, shape),
                 table.series(), options, execution);
  });
  return {model_json(hmm_files::NumericFile{trained.model, table.sequence_heading()}),
          summary("HMM", trained, "rows")};
}

void run_train(cli::CommandLine& line) {
  std::string path = "-";
  std::string start_path;
  std::vector<std::string> fixed;
  Shape shape;
  numeric::TrainingOptions options;
  line.add({option::main_output(path, "the model"),
            option::input("model", start_path, "the model to start from", "START")
                .with_flag("model,m")});
  line.add(table_of(shape) + table_of(options));
  line.add({option::real("pseudo_count", "X", options.estimation.shares.pseudo_count, {0, 1e12},
                         "add this to every count"),
            option::list(
                "fix", "TABLES", fixed,
                "keep these tables of START: initial, transition or emission, between commas")});
  DataArguments data(line, 1);
  if (!line.parse()) return;
  check_together(line, shape);
  const Execution& execution = line.execution();
  io::OutputFile output(execution.writes_results() ? path : system::null_device());
  std::optional<hmm_files::AnyModel> start;
  if (!start_path.empty()) {
    start = hmm_files::load_model(start_path);
    fix_tables(fixed, *start, options.estimation);
    check_start(*start, start_path, shape);
  }
  const auto* symbols = start ? std::get_if<discrete::Model>(&*start) : nullptr;
  const auto* numbers = start ? std::get_if<hmm_files::NumericFile>(&*start) : nullptr;
  const Result result = shape.emission || numbers != nullptr
                            ? train_on_numbers(numbers, shape, data, options, execution)
                            : train_on_symbols(symbols, shape, data,
                                               options.with(options.estimation.shares), execution);
  output.write(result.json);
  output.commit();
  execution.progress->note(result.summary);
}

}  // namespace

const cli::Command train_command{
    .name = "train",
    .arguments = "SEQUENCES -o M [--states N | --model START] [--arcs | --emission KIND]",
    .summary = "Estimate a model from sequences",
    .details =
        "Counts if every step is labelled (symbol/state), and otherwise runs Baum-Welch over the\n"
        "paths that agree with the labels. With no labels, --states or --model, it counts a\n"
        "Markov chain. Probabilities that are 0 in START stay 0. FASTA is read too.\n"
        "With --emission, the input is a CSV or XLSX table of numbers, with a row for each step.",
    .example = "interlin-hmm train days.txt --states 2 -o weather.json",
    .run = run_train,
    .runs_on_clusters = true};

}  // namespace interlin::hmm_commands
