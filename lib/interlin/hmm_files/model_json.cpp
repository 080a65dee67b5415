#include "interlin/hmm_files/model_json.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "interlin/hmm_files/json_tables.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/text_source.hpp"

namespace interlin::hmm_files {
namespace {

using discrete::Kind;

/// Models of numbers came with version 2. Discrete ones are still written as version 1.
constexpr int newest_version = 2;
constexpr int max_depth = 16;
constexpr auto known_keys = std::to_array<std::string_view>(
    {"version", "states", "symbols", "initial", "transition", "emission", "arc_emission"});
constexpr auto numeric_keys = std::to_array<std::string_view>(
    {"columns", "sequence_column", "covariance", "components", "trials", "weights", "means",
     "rates", "probabilities", "covariances"});

/// Parses an object, and drops the keys that mean nothing to a model.
Json parse_object(std::string_view text) {
  using Event = Json::parse_event_t;
  std::string key;
  const auto is_known = [&] { return std::ranges::find(known_keys, key) != known_keys.end(); };
  const auto keep = [&](int depth, Event event, Json& value) {
    if (depth > max_depth) throw Error(fmt::format("nested deeper than {} levels", max_depth));
    if (depth == 0 && event != Event::object_start && event != Event::object_end) {
      throw Error("a model is a JSON object, in { }");
    }
    if (depth == 1 && event == Event::key) key = value.get<std::string>();
    if (depth > 0 && event == Event::object_start && is_known()) {
      throw Error(fmt::format("'{}' holds an object; it takes lists, in [ ]", key));
    }
    return depth == 0 || is_known() || std::ranges::count(numeric_keys, key) > 0;
  };
  try {
    return Json::parse(text, keep);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    const std::string_view reason = message.substr(message.find(' ') + 1);
    throw Error(fmt::format("not a model in JSON: {}", reason.substr(0, reason.find("; last"))));
  }
}

/// Calls `visit(key, shape, table)` for each table that this kind of model has.
template <class AnyParameters, class Visit>
void for_each_table(AnyParameters& model, Visit visit) {
  const std::array shape{model.states.size(), model.states.size(), model.symbols.size()};
  visit("initial", Shape(shape).first(1), model.initial);
  visit("transition", Shape(shape).first(2), model.transition);
  if (model.kind == Kind::state_emission) visit("emission", Shape(shape).last(2), model.emission);
  if (model.kind == Kind::arc_emission) visit("arc_emission", Shape(shape), model.emission);
}

Kind kind_of(const Json& model) {
  if (!has(model, "arc_emission"))
    return has(model, "emission") ? Kind::state_emission : Kind::chain;
  if (has(model, "emission")) throw Error("there is both 'emission' and 'arc_emission'; keep one");
  return Kind::arc_emission;
}

discrete::Model discrete_model(const Json& model) {
  discrete::Parameters parameters{kind_of(model), read_names(model, "states"), {}};
  const bool symbols_implied =
      parameters.kind == Kind::chain && (!has(model, "symbols") || model["symbols"].empty());
  parameters.symbols = symbols_implied ? parameters.states : read_names(model, "symbols");
  check_size(parameters);
  for_each_table(parameters, [&](const char* key, Shape shape, std::vector<double>& table) {
    read_table(list_at(model, key), fmt::format("'{}'", key), shape, table);
  });
  return discrete::Model(std::move(parameters));
}

template <class Value>
Value read_choice(const Json& model, const char* key, const Names<Value>& names) {
  if (has(model, key) && model[key].is_string()) {
    if (const auto value = value_named(model[key].get<std::string>(), names)) return *value;
  }
  throw Error(fmt::format("'{}' must be one of {}", key, list_of(names)));
}

std::size_t read_count(const Json& model, const char* key, std::size_t otherwise) {
  if (!has(model, key)) return otherwise;
  if (!model[key].is_number_unsigned() || model[key] > INT64_MAX)
    throw Error(fmt::format("'{}' must be a whole number", key));
  return model[key];
}

NumericFile numeric_model(const Json& model) {
  numeric::Parameters parameters{
      .emission = read_choice(model, "emission", numeric::emission_names),
      .states = read_names(model, "states"),
      .columns = read_names(model, "columns"),
      .components = read_count(model, "components", 1)};
  if (parameters.is_normal())
    parameters.covariance = read_choice(model, "covariance", numeric::covariance_names);
  if (parameters.emission == numeric::Emission::multinomial)
    parameters.trials = read_count(model, "trials", 0);
  for (const auto& [name, shape, values] : tables_of(parameters))
    read_table(list_at(model, name.c_str()), "'" + name + "'", shape, parameters.*values);
  const Json ids = model.value("sequence_column", Json());
  return {numeric::Model(std::move(parameters)), ids.is_string() ? ids.get<std::string>() : ""};
}

}  // namespace

AnyModel parse_model(std::string_view json) {
  const Json model = parse_object(json);
  if (has(model, "version") && model["version"] != 1 && model["version"] != newest_version) {
    throw Error(fmt::format("this release reads models up to 'version' {}; upgrade Interlin",
                            newest_version));
  }
  if (has(model, "emission") && model["emission"].is_string()) return numeric_model(model);
  return discrete_model(model);
}

AnyModel load_model(const std::string& path) {
  const std::string json = io::read_all(*io::open_text(path), max_json_bytes);
  try {
    if (json.size() > max_json_bytes) throw Error("larger than the limit of 1 GiB for a model");
    return parse_model(json);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", io::input_name(path), error.what()));
  }
}

std::string model_json(const discrete::Model& model) {
  std::string out = "{\n";
  write_names(out, "states", model.parameters().states);
  write_names(out += ",\n", "symbols", model.parameters().symbols);
  for_each_table(model.parameters(), [&](const char* key, Shape shape, const auto& table) {
    write_table(out += fmt::format(",\n  \"{}\": ", key), table, shape, "  ");
  });
  return out + "\n}\n";
}

std::string model_json(const NumericFile& file) {
  const numeric::Parameters& model = file.model.parameters();
  std::string out = fmt::format("{{\n  \"version\": {},\n", newest_version);
  const auto add = [&](std::string_view key, const Json& value) {
    out += fmt::format("  \"{}\": {},\n", key, value.dump());
  };
  add("emission", name_of(model.emission));
  if (model.is_normal()) add("covariance", name_of(model.covariance));
  if (model.emission == numeric::Emission::mixture) add("components", model.components);
  if (model.trials > 0) add("trials", model.trials);
  if (!file.sequence_column.empty()) add("sequence_column", file.sequence_column);
  write_names(out, "states", model.states);
  write_names(out += ",\n", "columns", model.columns);
  for (const auto& [name, shape, values] : tables_of(model))
    write_table(out += fmt::format(",\n  \"{}\": ", name), model.*values, shape, "  ");
  return out + "\n}\n";
}

}  // namespace interlin::hmm_files
