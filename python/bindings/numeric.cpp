#include <algorithm>
#include <tuple>

#include "interlin/hmm_files/model_json.hpp"
#include "interlin/numeric/training.hpp"
#include "python/bindings/arrays.hpp"
#include "python/bindings/bindings.hpp"

namespace interlin::python {
namespace {

using namespace numeric;
using hmm_files::NumericFile;
using Bytes = std::string_view;
using Paths = std::pair<double, Array<hmm::State>>;

Paths joined(const std::vector<ScoredPath>& paths) {
  Paths all{};
  for (const auto& [states, log_weight] : paths) {
    all.first += log_weight;
    all.second.values.insert(all.second.values.end(), states.begin(), states.end());
  }
  return all;
}

void bind_parameters(py::module_& module) {
  py::class_<Parameters>(module, "NumericParameters")
      .def(py::init([](const std::string& emission, const std::string& covariance, Strings states,
                       Strings columns, std::size_t components, std::size_t trials) {
        return Parameters{choose("emission", emission, emission_names),
                          choose("covariance_type", covariance, covariance_names),
                          std::move(states),
                          std::move(columns),
                          components,
                          trials};
      }))
      .def("contents",
           [](const Parameters& model) {
             return std::tuple(name_of(model.emission), name_of(model.covariance), model.states,
                               model.columns, model.components, model.trials);
           })
      .def("shapes",
           [](const Parameters& model) {
             std::vector<std::vector<std::size_t>> shapes;
             for (const Table& table : tables_of(model)) shapes.push_back(table.shape);
             return shapes;
           })
      .def("table",
           [](const Parameters& model, std::size_t index) {
             return Array<double>{model.*tables_of(model).at(index).values};
           })
      .def("set_table", [](Parameters& model, std::size_t index, Bytes values) {
        model.*tables_of(model).at(index).values = values_in<double>(values);
      });
  py::class_<Series>(module, "Series")
      .def(py::init(
          [](std::size_t columns, const py::buffer& values, std::vector<std::size_t> lengths) {
            const py::buffer_info bytes = values.request();
            const auto* first = static_cast<const double*>(bytes.ptr);
            const std::size_t count = bytes.size * bytes.itemsize / sizeof(double);
            return Series{columns, {first, first + count}, std::move(lengths)};
          }));
}

void bind_training(py::module_& module) {
  py::class_<EstimationOptions>(module, "NumericEstimation")
      .def(py::init([](discrete::EstimationOptions shares, bool fix_means, bool fix_covariances,
                       Bytes means, Bytes mean_weights, Bytes scatter, Bytes scatter_weights,
                       Bytes floors) {
        const auto numbers = values_in<double>;
        return EstimationOptions{
            std::move(shares),     fix_means,        fix_covariances,          numbers(means),
            numbers(mean_weights), numbers(scatter), numbers(scatter_weights), numbers(floors)};
      }));
  using Count = std::optional<std::size_t>;
  using Real = std::optional<double>;
  py::class_<TrainingOptions>(module, "NumericTraining")
      .def(py::init<Count, Real, Real, Count, std::uint64_t, EstimationOptions>());
  module.def(
      "train_numeric",
      [](const Parameters& start, const Series& series, const TrainingOptions& options,
         const Execution& execution) {
        Trained trained = train(start, series, options, execution);
        return std::pair(trained.model.parameters(), std::move(trained.history));
      },
      WithoutGil());
}

}  // namespace

void bind_numeric(py::module_& module) {
  bind_parameters(module);
  bind_training(module);
  const auto as_array = [](decltype(&posteriors) rows) {
    return [rows](const NumericFile& file, const Series& series, const Execution& execution) {
      return Array<double>{rows(file.model, series, execution)};
    };
  };
  py::class_<NumericFile>(module, "NumericHmm")
      .def(py::init([](Parameters parameters, std::string ids) {
        return NumericFile{Model(std::move(parameters)), std::move(ids)};
      }))
      .def_readonly("sequence_column", &NumericFile::sequence_column)
      .def("parameters", [](const NumericFile& file) { return file.model.parameters(); })
      .def("json", py::overload_cast<const NumericFile&>(hmm_files::model_json))
      .def(
          "fit",
          [](const NumericFile& file, const Series& series, const Execution& execution) {
            const Fit fit = evaluate(file.model, series, execution);
            return std::tuple(fit.log_likelihood, fit.aic(), fit.bic());
          },
          WithoutGil())
      .def(
          "decode",
          [](const NumericFile& file, const Series& series, bool by_posteriors,
             const Execution& execution) {
            return joined(
                (by_posteriors ? posterior_paths : viterbi)(file.model, series, execution));
          },
          WithoutGil())
      .def(
          "best_paths",
          [](const NumericFile& file, const Series& series, std::size_t count) {
            const auto of_sequences = best_paths(file.model, series, count);
            std::vector<Paths> paths;
            for (const ScoredPath& path : of_sequences.at(0)) paths.push_back(joined({path}));
            return paths;
          },
          WithoutGil())
      .def("posteriors", as_array(posteriors), WithoutGil())
      .def("next", as_array(next_states), WithoutGil())
      .def(
          "sample",
          [](const NumericFile& file, std::size_t length, std::uint64_t seed,
             std::optional<hmm::State> first) {
            Sample drawn = sample(file.model, length, seed, first.value_or(discrete::unlabelled));
            return std::pair(Array<double>{std::move(drawn.series.values)},
                             Array<hmm::State>{std::move(drawn.states)});
          },
          WithoutGil());
}

}  // namespace interlin::python
