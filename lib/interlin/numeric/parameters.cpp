#include "interlin/numeric/parameters.hpp"

#include <cmath>
#include <functional>
#include <numeric>

#include "interlin/discrete/number_text.hpp"
#include "interlin/error.hpp"

namespace interlin::numeric {
namespace {

using Shape = std::vector<std::size_t>;

Shape extended(Shape shape, const Shape& more) {
  shape.insert(shape.end(), more.begin(), more.end());
  return shape;
}

Shape covariance_shape(const Parameters& model, Shape emitters) {
  const std::size_t columns = model.columns.size();
  if (model.covariance == Covariance::tied) emitters.pop_back();
  if (model.has_matrices()) return extended(emitters, {columns, columns});
  return model.covariance == Covariance::diagonal ? extended(emitters, {columns}) : emitters;
}

void check_rows(const Parameters& model, const Table& table) {
  const std::span<const double> values = model.*table.values;
  const std::size_t width = table.shape.back();
  for (std::size_t state = 0; state < model.states.size(); ++state) {
    discrete::check_row(values.subspan(state * width, width), false, [&] {
      return "the '" + table.name + "' row of state '" + model.states[state] + "'";
    });
  }
}

void check_values(const Parameters& model, const Table& table) {
  const bool holds_variances = table.name == "covariances" && !model.has_matrices();
  for (const double value : model.*table.values) {
    const auto fail = [&](const char* rule) {
      throw Error("'" + table.name + "' holds " + discrete::number_text(value) + rule);
    };
    if (!std::isfinite(value)) fail(", which is no number");
    if (table.name == "rates" && value < 0) fail("; a rate is not negative");
    if (holds_variances && (value < 0 || !std::isnormal(value))) fail("; a variance is above 0");
  }
}

}  // namespace

std::size_t Table::size() const {
  return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies{});
}

std::vector<Table> tables_of(const Parameters& parameters) {
  discrete::check_size({discrete::Kind::chain, parameters.states, parameters.states});
  const std::size_t states = parameters.states.size();
  const std::size_t columns = parameters.columns.size();
  const bool is_mixture = parameters.emission == Emission::mixture;
  if (columns == 0 || columns > max_columns) {
    throw Error("a model has from 1 to " + std::to_string(max_columns) + " columns, not " +
                std::to_string(columns));
  }
  if (parameters.components == 0 ||
      parameters.components > (is_mixture ? discrete::max_states : 1)) {
    throw Error("the model cannot have " + std::to_string(parameters.components) + " components");
  }
  const Shape emitters = is_mixture ? Shape{states, parameters.components} : Shape{states};
  std::vector<Table> tables{{"initial", {states}, &Parameters::initial},
                            {"transition", {states, states}, &Parameters::transition}};
  if (is_mixture) tables.push_back({"weights", emitters, &Parameters::weights});
  tables.push_back(
      {std::string(parameters.kind().table), extended(emitters, {columns}), &Parameters::means});
  if (parameters.is_normal())
    tables.push_back(
        {"covariances", covariance_shape(parameters, emitters), &Parameters::covariances});
  for (const Table& table : tables) {
    if (table.size() <= max_table_size) continue;
    throw Error("'" + table.name + "' would have " + std::to_string(table.size()) +
                " numbers; the limit is " + std::to_string(max_table_size));
  }
  return tables;
}

void validate(const Parameters& parameters) {
  discrete::validate(parameters.chain());
  for (const Table& table : tables_of(parameters)) {
    discrete::check_shape("'" + table.name + "'", (parameters.*table.values).size(), table.size());
    check_values(parameters, table);
    if (table.name == "weights" || table.name == "probabilities") check_rows(parameters, table);
  }
}

std::size_t free_parameters(const Parameters& parameters) {
  const std::size_t columns = parameters.columns.size();
  const std::size_t rows_of_shares =
      parameters.emission == Emission::mixture || parameters.emission == Emission::multinomial
          ? parameters.states.size()
          : 0;
  const std::size_t covariances = parameters.has_matrices()
                                      ? parameters.covariances.size() / columns * (columns + 1) / 2
                                      : parameters.covariances.size();
  return discrete::free_parameters(parameters.chain()) + parameters.weights.size() +
         parameters.means.size() + covariances - rows_of_shares;
}

}  // namespace interlin::numeric
