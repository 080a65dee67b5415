#include "interlin/discrete/files/model_json.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "interlin/discrete/number_text.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/text_source.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::discrete {
namespace {

using Json = nlohmann::json;
using Shape = std::span<const std::size_t>;

constexpr int format_version = 1;
constexpr int max_depth = 16;
constexpr std::array<std::string_view, 7> known_keys{
    "version", "states", "symbols", "initial", "transition", "emission", "arc_emission"};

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
    return depth == 0 || is_known();
  };
  try {
    return Json::parse(text, keep);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    const std::string_view reason = message.substr(message.find(' ') + 1);
    throw Error(fmt::format("not a model in JSON: {}", reason.substr(0, reason.find("; last"))));
  }
}

bool has(const Json& model, const char* key) {
  return model.contains(key) && !model[key].is_null();
}

const Json& list_at(const Json& model, const char* key) {
  if (!has(model, key)) throw Error(fmt::format("'{}' is missing", key));
  if (!model[key].is_array()) throw Error(fmt::format("'{}' must be a list, in [ ]", key));
  return model[key];
}

std::vector<std::string> read_names(const Json& model, const char* key) {
  std::vector<std::string> names;
  for (const Json& name : list_at(model, key)) {
    if (!name.is_string() && !name.is_number_integer()) {
      throw Error(fmt::format("'{}' holds {} where a name belongs", key, name.type_name()));
    }
    names.push_back(text::normalise(name.is_string() ? name.get<std::string>() : name.dump()));
  }
  return names;
}

void read_table(const Json& table, const std::string& name, Shape shape, std::vector<double>& out) {
  if (!table.is_array() || table.size() != shape.front()) {
    throw Error(fmt::format(
        "{} has the wrong shape: found {}; expected a list of {} {}", name,
        table.is_array() ? fmt::format("a list of {}", table.size()) : table.type_name(),
        shape.front(), shape.size() > 1 ? "rows" : "numbers"));
  }
  for (std::size_t index = 0; index < table.size(); ++index) {
    if (shape.size() > 1) {
      read_table(table[index], fmt::format("row {} of {}", index + 1, name), shape.subspan(1), out);
    } else if (table[index].is_number()) {
      out.push_back(table[index].get<double>());
    } else {
      throw Error(
          fmt::format("{} holds {} where a number belongs", name, table[index].type_name()));
    }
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

void write_names(std::string& out, std::string_view key, const std::vector<std::string>& names) {
  out += fmt::format("  \"{}\": [", key);
  for (const std::string& name : names) {
    out += (&name == names.data() ? "" : ", ") + Json(name).dump();
  }
  out += ']';
}

void write_table(std::string& out, std::span<const double> values, Shape shape,
                 const std::string& indent) {
  const std::size_t stride = values.size() / shape.front();
  out += '[';
  for (std::size_t start = 0; start < values.size(); start += stride) {
    if (shape.size() == 1) {
      out += (start > 0 ? ", " : "") + number_text(values[start]);
    } else {
      out += fmt::format("{}\n  {}", start > 0 ? "," : "", indent);
      write_table(out, values.subspan(start, stride), shape.subspan(1), indent + "  ");
    }
  }
  out += shape.size() == 1 ? "]" : "\n" + indent + "]";
}

}  // namespace

Model parse_model(std::string_view json) {
  const Json model = parse_object(json);
  if (has(model, "version") && model["version"] != format_version) {
    throw Error(fmt::format("this release reads models of 'version' {} only; upgrade Interlin",
                            format_version));
  }
  Parameters parameters{kind_of(model), read_names(model, "states"), {}};
  const bool symbols_implied =
      parameters.kind == Kind::chain && (!has(model, "symbols") || model["symbols"].empty());
  parameters.symbols = symbols_implied ? parameters.states : read_names(model, "symbols");
  check_size(parameters);
  for_each_table(parameters, [&](const char* key, Shape shape, std::vector<double>& table) {
    read_table(list_at(model, key), fmt::format("'{}'", key), shape, table);
  });
  return Model(std::move(parameters));
}

Model load_model(const std::string& path) {
  const auto source = io::open_text(path);
  std::string json;
  std::vector<char> block(std::size_t{1} << 16);
  while (json.size() <= max_json_bytes) {
    const std::size_t size = source->read(block.data(), block.size());
    if (size == 0) break;
    json.append(block.data(), size);
  }
  try {
    if (json.size() > max_json_bytes) throw Error("larger than the limit of 1 GiB for a model");
    return parse_model(json);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", io::input_name(path), error.what()));
  }
}

std::string model_json(const Model& model) {
  std::string out = "{\n";
  write_names(out, "states", model.parameters().states);
  write_names(out += ",\n", "symbols", model.parameters().symbols);
  for_each_table(model.parameters(), [&](const char* key, Shape shape, const auto& table) {
    write_table(out += fmt::format(",\n  \"{}\": ", key), table, shape, "  ");
  });
  return out + "\n}\n";
}

}  // namespace interlin::discrete
