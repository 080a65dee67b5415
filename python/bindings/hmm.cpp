#include <map>
#include <optional>

#include "interlin/discrete/chain.hpp"
#include "interlin/discrete/diagram.hpp"
#include "interlin/discrete/sampler.hpp"
#include "interlin/discrete/training.hpp"
#include "interlin/hmm_files/model_json.hpp"
#include "interlin/models/inference.hpp"
#include "interlin/numeric/training.hpp"
#include "python/bindings/records.hpp"

namespace interlin::python {

template <>
inline constexpr auto record_name<hmm::Fit> = py::detail::const_name("Fit");

namespace {

using hmm_files::NumericFile;
using models::Inference;

/// Arrays come as bytes and go as buffers, so that one build suits every version of NumPy.
template <class Value>
struct Array {
  std::vector<Value> values;
};

template <class Value>
std::vector<Value> values_in(std::string_view bytes) {
  std::vector<Value> values(bytes.size() / sizeof(Value));
  bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(Value));
  return values;
}

template <class Value>
void bind_array(py::module_& module, const char* name) {
  py::class_<Array<Value>>(module, name, py::buffer_protocol()).def_buffer([](Array<Value>& array) {
    return py::buffer_info(array.values.data(), static_cast<py::ssize_t>(array.values.size()));
  });
}

/// Binds a struct as `Name(field=value, ...)`.
template <class Struct>
class Fields {
 public:
  Fields(py::module_& module, const char* name) : bound(module, name) {
    bound.def(py::init([](const py::kwargs& fields) {
      Struct made;
      const py::object view = py::cast(&made, py::return_value_policy::reference);
      for (const auto& [field, value] : fields) py::setattr(view, field, value);
      return made;
    }));
  }

  template <class Value>
  Fields& add(const char* name, Value Struct::* member) {
    bound.def_readwrite(name, member);
    return *this;
  }
  Fields& add(const char* name, std::vector<double> Struct::* member) {
    bound.def_property(
        name, [member](const Struct& made) { return Array<double>{made.*member}; },
        [member](Struct& made, std::string_view bytes) {
          made.*member = values_in<double>(bytes);
        });
    return *this;
  }
  /// `keyword` is what an error calls it.
  template <class Value>
  Fields& add(const char* name, Value Struct::* member, const Names<Value>& names,
              const char* keyword) {
    bound.def_property(
        name, [=](const Struct& made) { return name_in(names, made.*member); },
        [=](Struct& made, const std::string& given) {
          option::choice(keyword, made.*member, names, "").assign(given);
        });
    return *this;
  }

  py::class_<Struct> bound;
};

template <class Options>
void bind_training(py::module_& module, const char* name) {
  Fields<Options>(module, name)
      .add("iterations", &Options::iterations)
      .add("tolerance", &Options::tolerance)
      .add("restarts", &Options::restarts)
      .add("from_start", &Options::from_start)
      .add("seed", &Options::seed)
      .add("estimation", &Options::estimation)
      .add("least_gain", &Options::least_gain);
}

/// Their weight, and their states end to end.
auto joined(std::span<const hmm::ScoredPath> paths) {
  std::pair<double, Array<hmm::State>> all{};
  for (const auto& [states, log_weight] : paths) {
    all.first += log_weight;
    all.second.values.insert(all.second.values.end(), states.begin(), states.end());
  }
  return all;
}

void bind_inference(py::module_& module) {
  Record<hmm::Fit>()
      .field("log_likelihood", &hmm::Fit::log_likelihood)
      .field("aic", &hmm::Fit::aic)
      .field("bic", &hmm::Fit::bic)
      .bind(module, "How well a model explains some data.");
  const auto as_path = [](auto decode) {
    return [decode](const Inference& self, const Execution& execution) {
      return joined((self.*decode)(execution));
    };
  };
  const auto as_array = [](auto rows) {
    return [rows](const Inference& self, const Execution& execution) {
      return Array<double>{(self.*rows)(execution)};
    };
  };
  const auto best_paths = [](const Inference& self, std::size_t count, const Execution& execution) {
    const auto of_sequences = self.best_paths(count, execution);
    std::vector<decltype(joined({}))> paths;
    for (const hmm::ScoredPath& path : of_sequences.at(0)) paths.push_back(joined({&path, 1}));
    return paths;
  };
  py::class_<Inference>(module, "Inference")
      .def("evaluate", &Inference::evaluate, WithoutGil())
      .def("viterbi", as_path(&Inference::viterbi), WithoutGil())
      .def("posterior_paths", as_path(&Inference::posterior_paths), WithoutGil())
      .def("best_paths", best_paths, WithoutGil())
      .def("posteriors", as_array(&Inference::posteriors), WithoutGil())
      .def("predict_next", as_array(&Inference::predict_next), WithoutGil());
}

struct Sequences {
  std::vector<discrete::Sequence> all;
};

void bind_discrete(py::module_& module) {
  using namespace discrete;
  py::class_<Sequences>(module, "Sequences")
      .def(py::init())
      .def("add", [](Sequences& sequences, std::string_view symbols, std::string_view labels) {
        sequences.all.push_back({values_in<Symbol>(symbols), values_in<State>(labels)});
      });
  const Names<Kind> kinds{
      {"chain", Kind::chain}, {"state", Kind::state_emission}, {"arc", Kind::arc_emission}};
  Fields<Parameters>(module, "DiscreteParameters")
      .add("kind", &Parameters::kind, kinds, "kind")
      .add("states", &Parameters::states)
      .add("symbols", &Parameters::symbols)
      .add("initial", &Parameters::initial)
      .add("transition", &Parameters::transition)
      .add("emission", &Parameters::emission)
      .bound.def("even", [](const Parameters& shape) {
        return even_parameters(shape.kind, shape.states, shape.symbols);
      });
  using Estimation = EstimationOptions;
  Fields<Estimation>(module, "DiscreteEstimation")
      .add("pseudo_count", &Estimation::pseudo_count)
      .add("fix_initial", &Estimation::fix_initial)
      .add("fix_transition", &Estimation::fix_transition)
      .add("fix_emission", &Estimation::fix_emission)
      .add("initial_prior", &Estimation::initial_prior)
      .add("transition_prior", &Estimation::transition_prior)
      .add("emission_prior", &Estimation::emission_prior);
  bind_training<TrainingOptions>(module, "DiscreteTraining");

  const auto draw = [](const Model& model, std::size_t length, std::uint64_t seed,
                       std::optional<State> first) {
    Sequence sequence = Sampler(model, seed).sample(length, first.value_or(unlabelled));
    Array<State> states{known_states(model.kind(), sequence)};
    return std::pair(Array<Symbol>{std::move(sequence.symbols)}, std::move(states));
  };
  const auto fit = [](const Model& start, const Sequences& data, const TrainingOptions& options,
                      const Execution& execution) {
    Trained trained = train(start, data.all, options, execution);
    return std::pair(std::move(trained.model), std::move(trained.history));
  };
  py::class_<Model>(module, "DiscreteHmm")
      .def(py::init<Parameters>(), py::arg("parameters"))
      .def("parameters", &Model::parameters)
      .def("json", py::overload_cast<const Model&>(hmm_files::model_json))
      .def(
          "on",
          [](const Model& model, const Sequences& data) { return models::infer(model, data.all); },
          py::keep_alive<0, 1>(), py::keep_alive<0, 2>())
      .def("train", fit, WithoutGil())
      .def("sample", draw, WithoutGil())
      .def("diagram", diagram)
      .def("transitions_after", transitions_after, WithoutGil())
      .def("stationary_distributions", stationary_distributions, WithoutGil());
  module.attr("max_symbols") = max_symbols;
  module.attr("usual_updates") = TrainingOptions::default_iterations;
  module.attr("usual_tolerance") = TrainingOptions::default_tolerance;
}

/// By the name that a model's file has for it.
std::map<std::string, numeric::Table> tables_by_name(const numeric::Parameters& model) {
  std::map<std::string, numeric::Table> tables;
  for (const numeric::Table& table : tables_of(model)) tables.emplace(table.name, table);
  return tables;
}

void bind_numeric(py::module_& module) {
  using namespace numeric;
  py::class_<Series>(module, "Series")
      .def(py::init(
               [](std::size_t columns, const py::buffer& values, std::vector<std::size_t> lengths) {
                 const py::buffer_info bytes = values.request();
                 const auto* first = static_cast<const double*>(bytes.ptr);
                 const std::size_t count = bytes.size * bytes.itemsize / sizeof(double);
                 return Series{columns, {first, first + count}, std::move(lengths)};
               }),
           py::arg("columns"), py::arg("values"), py::arg("lengths"));
  using Estimation = EstimationOptions;
  Fields<Estimation>(module, "NumericEstimation")
      .add("shares", &Estimation::shares)
      .add("fix_means", &Estimation::fix_means)
      .add("fix_covariances", &Estimation::fix_covariances)
      .add("mean_prior", &Estimation::mean_prior)
      .add("mean_weights", &Estimation::mean_weights)
      .add("scatter_prior", &Estimation::scatter_prior)
      .add("scatter_weights", &Estimation::scatter_weights)
      .add("variance_floors", &Estimation::variance_floors);
  bind_training<TrainingOptions>(module, "NumericTraining");

  const auto fit = [](const Parameters& start, const Series& data, const TrainingOptions& options,
                      const Execution& execution) {
    Trained trained = train(start, data, options, execution);
    return std::pair(trained.model.parameters(), std::move(trained.history));
  };
  Fields<Parameters>(module, "NumericParameters")
      .add("emission", &Parameters::emission, emission_names, "emission")
      .add("covariance", &Parameters::covariance, covariance_names, "covariance_type")
      .add("states", &Parameters::states)
      .add("columns", &Parameters::columns)
      .add("components", &Parameters::components)
      .add("trials", &Parameters::trials)
      .bound
      .def("shape", [](const Parameters& model,
                       const std::string& name) { return tables_by_name(model).at(name).shape; })
      .def("table",
           [](const Parameters& model, const std::string& name) {
             return Array<double>{model.*tables_by_name(model).at(name).values};
           })
      .def("set_table",
           [](Parameters& model, const std::string& name, std::string_view bytes) {
             model.*tables_by_name(model).at(name).values = values_in<double>(bytes);
           })
      .def("train", fit, WithoutGil());

  const auto draw = [](const NumericFile& file, std::size_t length, std::uint64_t seed,
                       std::optional<hmm::State> first) {
    Sample drawn = sample(file.model, length, seed, first.value_or(discrete::unlabelled));
    return std::pair(Array<double>{std::move(drawn.series.values)},
                     Array<hmm::State>{std::move(drawn.states)});
  };
  py::class_<NumericFile>(module, "NumericHmm")
      .def(py::init([](Parameters parameters, std::string ids) {
             return NumericFile{Model(std::move(parameters)), std::move(ids)};
           }),
           py::arg("parameters"), py::arg("sequence_column"))
      .def_readonly("sequence_column", &NumericFile::sequence_column)
      .def("parameters", [](const NumericFile& file) { return file.model.parameters(); })
      .def("json", py::overload_cast<const NumericFile&>(hmm_files::model_json))
      .def(
          "on",
          [](const NumericFile& file, const Series& data) {
            return models::infer(file.model, data);
          },
          py::keep_alive<0, 1>(), py::keep_alive<0, 2>())
      .def("sample", draw, WithoutGil());
}

}  // namespace

void bind_hmm(py::module_& module) {
  bind_array<double>(module, "Doubles");
  bind_array<std::uint32_t>(module, "Indices");
  bind_inference(module);
  bind_discrete(module);
  bind_numeric(module);
  module.def("load_hmm", hmm_files::load_model, WithoutGil());
}

}  // namespace interlin::python
