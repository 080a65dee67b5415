#include "interlin/hmm_files/json_tables.hpp"

#include <fmt/format.h>

#include "interlin/discrete/number_text.hpp"
#include "interlin/error.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {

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
      out += (start > 0 ? ", " : "") + discrete::number_text(values[start]);
    } else {
      out += fmt::format("{}\n  {}", start > 0 ? "," : "", indent);
      write_table(out, values.subspan(start, stride), shape.subspan(1), indent + "  ");
    }
  }
  out += shape.size() == 1 ? "]" : "\n" + indent + "]";
}

}  // namespace interlin::hmm_files
