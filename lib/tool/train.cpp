#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <ranges>
#include <string_view>

#include <fmt/core.h>

#include "interlin/discrete/files/model_json.hpp"
#include "interlin/discrete/files/sequence_reader.hpp"
#include "interlin/discrete/training.hpp"
#include "interlin/io/output_file.hpp"
#include "tool/commands.hpp"

namespace interlin::tool {
namespace {

using discrete::Kind;
using discrete::TrainingOptions;

void fix_tables(const std::string& names, discrete::EstimationOptions& options) {
  for (const auto part : std::views::split(names, ',')) {
    const std::string_view name(part.begin(), part.end());
    if (name == "initial") {
      options.fix_initial = true;
    } else if (name == "transition") {
      options.fix_transition = true;
    } else if (name == "emission" || name == "arc_emission") {
      options.fix_emission = true;
    } else {
      throw UsageError(fmt::format("--fix takes initial, transition or emission; not '{}'", name));
    }
  }
}

class Train : public cli::Command {
  cli::CommandHelp help() const override {
    return {
        "train", "SEQUENCES -o M [--states N | --model START] [--arcs]",
        "Estimate a model from sequences",
        "Counts if every step is labelled (symbol/state), and otherwise runs Baum-Welch over the\n"
        "paths that agree with the labels. With no labels, --states or --model, it counts a "
        "Markov\n"
        "chain. Probabilities that are 0 in START stay 0.",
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
    options.integer({"iterations", "N",
                     fmt::format("make exactly N updates; with --tolerance, at most N (default: "
                                 "until converged, at most {})",
                                 TrainingOptions::default_iterations)},
                    iterations_, 0, any);
    options.real(
        {"tolerance", "X", "stop when an update raises the log-likelihood by less than this share"},
        tolerance_, 0, 1);
    options.integer(
        {"restarts", "N",
         fmt::format(
             "make N runs and keep the likeliest (default: {}; 1 with --model or --iterations)",
             TrainingOptions::default_restarts)},
        restarts_, 1, any);
    options.integer({"seed", "S", "the seed of the random starts"}, training_.seed, 0, any);
    options.real({"pseudo-count", "X", "add this to every count"},
                 training_.estimation.pseudo_count, 0, 1e12);
    options.custom({"fix", "TABLES",
                    "keep these tables of START: initial, transition or emission, between commas"},
                   [this](const std::string& names) { fix_tables(names, training_.estimation); });
    options.encoding(encoding_);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    settle(options);
    io::OutputFile output(execution.cluster->leads() ? output_ : "/dev/null");
    std::optional<discrete::Model> start = load_start();
    auto reader = start ? discrete::SequenceReader(paths_.front(), encoding_, start->parameters())
                        : discrete::SequenceReader(paths_.front(), encoding_, hidden_kind());
    const std::vector<discrete::Sequence> sequences = reader.read_all();
    if (!start) start.emplace(even_start(reader));
    try {
      const discrete::Trained trained = train(*start, sequences, training_, execution);
      output.write(model_json(trained.model));
      output.commit();
      execution.progress->note(summary(trained));
    } catch (const discrete::BadSequence& error) {
      reader.fail(error);
    }
  }

  void settle(const cli::Options& options) {
    training_.from_start = options.given("model");
    if (training_.from_start && options.given("states")) {
      throw UsageError("--model already sets the states; leave out --states");
    }
    if (!training_.from_start && options.given("fix")) {
      throw UsageError("--fix needs --model, for the values to keep");
    }
    if (options.given("iterations")) training_.iterations = iterations_;
    if (options.given("tolerance")) training_.tolerance = tolerance_;
    if (options.given("restarts")) training_.restarts = restarts_;
  }

  Kind hidden_kind() const { return arcs_ ? Kind::arc_emission : Kind::state_emission; }

  std::optional<discrete::Model> load_start() const {
    if (start_path_.empty()) return std::nullopt;
    discrete::Model start = discrete::load_model(start_path_);
    if (arcs_ && start.kind() != Kind::arc_emission) {
      throw UsageError(fmt::format("{} has no 'arc_emission'; leave out --arcs", start_path_));
    }
    return start;
  }

  /// The states of the labels, and S1, S2... up to --states.
  discrete::Parameters even_start(discrete::SequenceReader& reader) const {
    std::vector<std::string> states = reader.states();
    if (states.empty() && states_ == 0) {
      if (arcs_) throw UsageError("the sequences have no labels, so --arcs needs --states");
      return even_parameters(Kind::chain, reader.symbols(), reader.symbols());
    }
    if (states_ > 0 && states.size() > states_) {
      throw Error(fmt::format("{}: the labels name {} states, more than --states {}",
                              reader.lines().name(), states.size(), states_));
    }
    for (std::size_t number = 1; states.size() < states_; ++number) {
      const std::string name = fmt::format("S{}", number);
      if (std::ranges::find(states, name) == states.end()) states.push_back(name);
    }
    return even_parameters(hidden_kind(), std::move(states), reader.symbols());
  }

  static std::string summary(const discrete::Trained& trained) {
    const discrete::Fit& fit = trained.fit;
    return fmt::format("{} of {} states from {} symbols: log-likelihood {}, AIC {}, BIC {}",
                       trained.model.kind() == Kind::chain ? "Markov chain" : "HMM",
                       trained.model.states(), fit.observations, fit.log_likelihood, fit.aic(),
                       fit.bic());
  }

  std::vector<std::string> paths_;
  std::string output_ = "-";
  std::string start_path_;
  std::string encoding_;
  std::size_t states_ = 0;
  bool arcs_ = false;
  std::int64_t iterations_ = -1;
  double tolerance_ = TrainingOptions::default_tolerance;
  std::size_t restarts_ = 0;
  TrainingOptions training_;
};

}  // namespace

std::shared_ptr<cli::Command> train_command() { return std::make_shared<Train>(); }

}  // namespace interlin::tool
