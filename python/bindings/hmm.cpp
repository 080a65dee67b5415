#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "interlin/discrete/chain.hpp"
#include "interlin/discrete/diagram.hpp"
#include "interlin/discrete/model.hpp"
#include "interlin/discrete/sampler.hpp"
#include "interlin/discrete/training.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/hmm_files/model_json.hpp"
#include "python/bindings/arrays.hpp"
#include "python/bindings/bindings.hpp"

namespace interlin::python {
namespace {

using namespace discrete;

const Names<Kind> kinds = {
    {"chain", Kind::chain}, {"state", Kind::state_emission}, {"arc", Kind::arc_emission}};

template <class Value>
void bind_array(py::module_& module, const char* name) {
  py::class_<Array<Value>>(module, name, py::buffer_protocol()).def_buffer([](Array<Value>& array) {
    return py::buffer_info(array.values.data(), static_cast<py::ssize_t>(array.values.size()));
  });
}

struct Sequences {
  std::vector<Sequence> all;
};

/// Calls `compute(sequence, workspace)` in parallel, and `collect(result)` in order.
template <class Compute, class Collect>
void for_each_sequence(const Sequences& sequences, const Execution& execution, Compute compute,
                       Collect collect) {
  struct Task {
    Workspace workspace;
    std::invoke_result_t<Compute, const Sequence&, Workspace&> result;
  };
  execution.progress->begin("Sequences", sequences.all.size());
  map_in_order<Task>(
      execution.threads, sequences.all.size(),
      [&](std::size_t index, Task& task) {
        task.result =
            in_sequence(index, [&] { return compute(sequences.all[index], task.workspace); });
      },
      [&](std::size_t, const Task& task) {
        collect(task.result);
        execution.progress->advance(1);
      });
}

auto decode(const Model& model, const Sequences& sequences, bool by_posteriors,
            const Execution& execution) {
  std::pair<double, Array<State>> all{};
  for_each_sequence(
      sequences, execution,
      [&](auto&... given) { return (by_posteriors ? posterior_path : viterbi)(model, given...); },
      [&](const ScoredPath& path) {
        all.first += path.log_weight;
        all.second.values.insert(all.second.values.end(), path.states.begin(), path.states.end());
      });
  return all;
}

/// The rows that `rows_of` gives for each sequence, end to end.
template <auto rows_of>
Array<double> all_rows(const Model& model, const Sequences& sequences, const Execution& execution) {
  Array<double> all;
  for_each_sequence(
      sequences, execution, [&](auto&... given) { return rows_of(model, given...); },
      [&](const std::vector<double>& rows) {
        all.values.insert(all.values.end(), rows.begin(), rows.end());
      });
  return all;
}

auto list_paths(const Model& model, const Sequences& sequences, std::size_t count) {
  Workspace workspace;
  std::vector<std::pair<double, Array<State>>> paths;
  for (ScoredPath& path : best_paths(model, sequences.all.at(0), count, workspace)) {
    paths.emplace_back(path.log_weight, Array<State>{std::move(path.states)});
  }
  return paths;
}

auto fit(const Model& model, const Sequences& sequences, const Execution& execution) {
  const Fit found = evaluate(model, sequences.all, execution);
  return std::tuple(found.log_likelihood, found.aic(), found.bic());
}

auto sample(const Model& model, std::size_t length, std::uint64_t seed,
            std::optional<State> first) {
  Sequence sequence = Sampler(model, seed).sample(length, first.value_or(unlabelled));
  Array<State> states{known_states(model.kind(), sequence)};
  return std::pair(Array<Symbol>{std::move(sequence.symbols)}, std::move(states));
}

void bind_training(py::module_& module) {
  py::class_<EstimationOptions>(module, "EstimationOptions")
      .def(py::init([](double pseudo_count, bool fix_initial, bool fix_transition,
                       bool fix_emission, std::string_view initial, std::string_view transition,
                       std::string_view emission) {
        return EstimationOptions{pseudo_count,
                                 fix_initial,
                                 fix_transition,
                                 fix_emission,
                                 values_in<double>(initial),
                                 values_in<double>(transition),
                                 values_in<double>(emission)};
      }));
  using Count = std::optional<std::size_t>;
  py::class_<TrainingOptions>(module, "HmmTrainingOptions")
      .def(py::init<Count, std::optional<double>, Count, bool, std::uint64_t, EstimationOptions,
                    std::optional<double>>());
  module.def(
      "train_hmm",
      [](const Model& start, const Sequences& sequences, const TrainingOptions& options,
         const Execution& execution) {
        Trained trained = train(start, sequences.all, options, execution);
        return std::pair(std::move(trained.model), std::move(trained.history));
      },
      WithoutGil());
}

Model make_model(const std::string& kind, Strings states, Strings symbols, std::string_view initial,
                 std::string_view transition, std::string_view emission) {
  return Model({choose("kind", kind, kinds), std::move(states), std::move(symbols),
                values_in<double>(initial), values_in<double>(transition),
                values_in<double>(emission)});
}

auto contents(const Model& model) {
  const auto& [kind, states, symbols, initial, transition, emission] = model.parameters();
  return std::tuple(name_in(kinds, kind), states, symbols, Array<double>{initial},
                    Array<double>{transition}, Array<double>{emission});
}

}  // namespace

void bind_hmm(py::module_& module) {
  bind_array<double>(module, "Doubles");
  bind_array<std::uint32_t>(module, "Indices");
  py::class_<Sequences>(module, "Sequences")
      .def(py::init())
      .def("add", [](Sequences& sequences, std::string_view symbols, std::string_view labels) {
        sequences.all.push_back({values_in<Symbol>(symbols), values_in<State>(labels)});
      });

  py::class_<Model>(module, "Hmm")
      .def(py::init(&make_model))
      .def_static("even",
                  [](const std::string& kind, Strings states, Strings symbols) {
                    return Model(even_parameters(choose("kind", kind, kinds), std::move(states),
                                                 std::move(symbols)));
                  })
      .def("json", py::overload_cast<const Model&>(hmm_files::model_json))
      .def("contents", contents)
      .def("diagram", diagram)
      .def("fit", fit, WithoutGil())
      .def("decode", decode, WithoutGil())
      .def("best_paths", list_paths, WithoutGil())
      .def("posteriors", all_rows<posteriors>, WithoutGil())
      .def("next", all_rows<next_symbol>, WithoutGil())
      .def("sample", sample, WithoutGil())
      .def("transitions_after", transitions_after, WithoutGil())
      .def("stationary_distributions", stationary_distributions, WithoutGil());
  module.attr("max_symbols") = max_symbols;
  module.attr("usual_updates") = TrainingOptions::default_iterations;
  module.attr("usual_tolerance") = TrainingOptions::default_tolerance;
  bind_training(module);
  bind_numeric(module);
  module.def("load_hmm", hmm_files::load_model, WithoutGil());
}

}  // namespace interlin::python
