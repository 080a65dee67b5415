#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <string_view>

#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/data_options.hpp"
#include "interlin/discrete/training.hpp"
#include "interlin/hmm_files/model_json.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/numeric/training.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::hmm_commands {
namespace {

using discrete::Kind;
using discrete::TrainingOptions;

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

void fix_tables(const std::string& names, const hmm_files::AnyModel& model,
                numeric::EstimationOptions& options) {
  for (const std::string& name : between_commas(names)) {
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

/// What every row adds up to, or 0.
std::size_t trials_of(const numeric::Series& series) {
  double trials = 0;
  for (auto row = series.values.begin(); row != series.values.end(); row += series.columns) {
    const double sum = std::accumulate(row, row + series.columns, 0.0);
    if (std::isnan(sum) || sum < 1 || sum >= 1e15 || (trials > 0 && sum != trials)) return 0;
    trials = sum;
  }
  return trials;
}

std::string summary(std::string_view what, std::size_t states, std::string_view observations,
                    const discrete::Fit& fit) {
  return fmt::format("{} of {} states from {} {}: log-likelihood {}, AIC {}, BIC {}", what, states,
                     fit.observations, observations, fit.log_likelihood, fit.aic(), fit.bic());
}

class Train : public cli::Command {
  cli::CommandHelp help() const override {
    return {
        "train", "SEQUENCES -o M [--states N | --model START] [--arcs | --emission KIND]",
        "Estimate a model from sequences",
        "Counts if every step is labelled (symbol/state), and otherwise runs Baum-Welch over the\n"
        "paths that agree with the labels. With no labels, --states or --model, it counts a\n"
        "Markov chain. Probabilities that are 0 in START stay 0. FASTA is read too.\n"
        "With --emission, the input is a CSV or XLSX table of numbers, with a row for each step.",
        "interlin-hmm train days.txt --states 2 -o weather.json"};
  }

  bool runs_on_clusters() const override { return true; }

  void declare(cli::Options& options) override {
    constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
    options.files(paths_, 1, 1);
    options.output({"output,o", "FILE", "the model to write (default: standard output)"}, output_);
    options.integer({"states", "N", "the number of hidden states, those of the labels included"},
                    states_, 1, discrete::max_states);
    options.input({"model,m", "START", "the model to start from"}, start_path_);
    options.flag("arcs", arcs_, "emit on arcs, not from states");
    options.choice({"emission", "KIND", "what the states emit, for a table of numbers"}, emission_,
                   numeric::emission_names);
    options.choice({"covariance", "KIND", "how a Gaussian's columns vary"}, covariance_,
                   numeric::covariance_names);
    options.integer({"components", "N", "the Gaussians in each state's mixture"}, components_, 1,
                    discrete::max_states);
    options.integer({"iterations", "N",
                     fmt::format("make exactly N updates; with --tolerance, at most N (default: "
                                 "until converged, at most {})",
                                 TrainingOptions::default_iterations)},
                    training_.iterations, 0, any);
    options.real({"tolerance", "X",
                  fmt::format("stop when an update raises the log-likelihood by less than this "
                              "share; for numbers, by less than this for each row (default: {})",
                              TrainingOptions::default_tolerance)},
                 training_.tolerance, 0, 1);
    options.integer({"restarts", "N",
                     "make N whole runs and keep the likeliest (default: one, from the best of "
                     "many short ones)"},
                    training_.restarts, 1, any);
    options.integer({"seed", "S", "the seed of the random starts"}, training_.seed, 0, any);
    options.real({"pseudo-count", "X", "add this to every count"}, estimation_.shares.pseudo_count,
                 0, 1e12);
    options.text({"fix", "TABLES",
                  "keep these tables of START: initial, transition or emission, between commas"},
                 fixed_);
    data_.declare(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    check(options);
    io::OutputFile output(execution.writes_results() ? output_ : "/dev/null");
    std::optional<hmm_files::AnyModel> start;
    if (!start_path_.empty()) start = hmm_files::load_model(start_path_);
    if (start) fix_tables(fixed_, *start, estimation_);
    const auto* of_symbols = start ? std::get_if<discrete::Model>(&*start) : nullptr;
    const auto* of_numbers = start ? std::get_if<hmm_files::NumericFile>(&*start) : nullptr;
    if (arcs_ && start && (of_symbols == nullptr || of_symbols->kind() != Kind::arc_emission)) {
      throw UsageError(fmt::format("{} has no 'arc_emission'; leave out --arcs", start_path_));
    }
    if (emission_ && start &&
        (of_numbers == nullptr || of_numbers->model.parameters().emission != emission_)) {
      throw UsageError(fmt::format("{} has another emission; leave out --emission", start_path_));
    }
    const auto [json, note] = emission_ || of_numbers != nullptr
                                  ? train_on_numbers(of_numbers, execution)
                                  : train_on_symbols(of_symbols, execution);
    output.write(json);
    output.commit();
    execution.progress->note(note);
  }

  void check(const cli::Options& options) const {
    if (options.given("model") && options.given("states")) {
      throw UsageError("--model already sets the states; leave out --states");
    }
    if (!options.given("model") && options.given("fix")) {
      throw UsageError("--fix needs --model, for the values to keep");
    }
    options.exclude("emission", {"arcs"});
    options.exclude("model", {"covariance", "components"});
    const bool is_mixture = emission_ == numeric::Emission::mixture;
    if (emission_ && !options.given("model") && states_ == 0)
      throw UsageError("--emission needs --states");
    if (options.given("components") && !is_mixture)
      throw UsageError("--components needs --emission mixture");
    if (options.given("covariance") && !is_mixture && emission_ != numeric::Emission::gaussian)
      throw UsageError("--covariance needs --emission gaussian or mixture");
  }

  /// The model's file, and a line about it.
  using Result = std::pair<std::string, std::string>;

  Result train_on_symbols(const discrete::Model* start, const Execution& execution) {
    training_.from_start = start != nullptr;
    training_.estimation = estimation_.shares;
    auto reader =
        start != nullptr
            ? hmm_files::SequenceReader(paths_.front(), data_.for_symbols(), start->parameters())
            : hmm_files::SequenceReader(paths_.front(), data_.for_symbols(), hidden_kind());
    const std::vector<discrete::Sequence> sequences = reader.read_all();
    try {
      const auto [model, fit, history] =
          train(start != nullptr ? *start : discrete::Model(even_start(reader)), sequences,
                training_, execution);
      return {hmm_files::model_json(model),
              summary(model.kind() == Kind::chain ? "Markov chain" : "HMM", model.states(),
                      "symbols", fit)};
    } catch (const discrete::BadSequence& error) {
      reader.fail(error);
    }
  }

  Result train_on_numbers(const hmm_files::NumericFile* start, const Execution& execution) const {
    const hmm_files::NumberTable table(paths_.front(), data_.for_numbers(start),
                                       *execution.progress);
    const numeric::TrainingOptions options{.iterations = training_.iterations,
                                           .tolerance = training_.tolerance,
                                           .restarts = training_.restarts,
                                           .seed = training_.seed,
                                           .estimation = estimation_};
    try {
      const auto [model, fit, history] =
          train(start != nullptr ? start->model.parameters() : shape_for(table), table.series(),
                options, execution);
      return {model_json(hmm_files::NumericFile{model, table.sequence_heading()}),
              summary("HMM", model.states(), "rows", fit)};
    } catch (const discrete::BadSequence& error) {
      table.fail(error);
    }
  }

  numeric::Parameters shape_for(const hmm_files::NumberTable& table) const {
    using enum numeric::Emission;
    return {.emission = emission_.value_or(gaussian),
            .covariance = covariance_,
            .states = with_more_states({}, states_),
            .columns = table.column_names(),
            .components = emission_ == mixture ? components_ : 1,
            .trials = emission_ == multinomial ? trials_of(table.series()) : 0};
  }

  Kind hidden_kind() const { return arcs_ ? Kind::arc_emission : Kind::state_emission; }

  /// The states of the labels, and S1, S2... up to --states.
  discrete::Parameters even_start(hmm_files::SequenceReader& reader) const {
    const std::vector<std::string> states = reader.states();
    if (states.empty() && states_ == 0) {
      if (arcs_) throw UsageError("the sequences have no labels, so --arcs needs --states");
      return even_parameters(Kind::chain, reader.symbols(), reader.symbols());
    }
    if (states_ > 0 && states.size() > states_) {
      throw Error(fmt::format("{}: the labels name {} states, more than --states {}",
                              reader.lines().name(), states.size(), states_));
    }
    return even_parameters(hidden_kind(), with_more_states(states, states_), reader.symbols());
  }

  std::vector<std::string> paths_;
  std::string output_ = "-";
  std::string start_path_;
  std::string fixed_;
  DataOptions data_;
  std::size_t states_ = 0;
  bool arcs_ = false;
  std::optional<numeric::Emission> emission_;
  numeric::Covariance covariance_ = numeric::Covariance::diagonal;
  std::size_t components_ = 2;
  numeric::EstimationOptions estimation_;
  TrainingOptions training_;
};

}  // namespace

std::shared_ptr<cli::Command> train_command() { return std::make_shared<Train>(); }

}  // namespace interlin::hmm_commands
