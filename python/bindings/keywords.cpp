#include "python/bindings/keywords.hpp"

#include <fmt/format.h>

namespace interlin::python {
namespace {

/// A call has only one format, whichever it is.
std::string keyword_of(std::string_view name) {
  return std::string(name == "bitext_format" || name == "output_format" ? "format" : name);
}

std::string text_of(const py::handle& value, const std::string& keyword) {
  if (py::isinstance<py::str>(value)) return py::str(value);
  throw py::type_error(
      fmt::format("{}= takes a string, not {}", keyword, std::string(py::repr(value))));
}

void assign(const Option& row, const py::handle& value, const std::string& keyword) {
  using enum Option::Kind;
  if (row.kind == flag) {
    if (py::bool_(py::reinterpret_borrow<py::object>(value))) row.assign("");
  } else if (row.kind == input || row.kind == output) {
    row.assign(py::bytes(py::module_::import("os").attr("fsencode")(value)));
  } else if (row.kind == list && !py::isinstance<py::str>(value)) {
    for (const py::handle item : value) row.assign(text_of(item, keyword));
  } else if (row.kind == list || row.kind == text) {
    row.assign(text_of(value, keyword));
  } else if (const std::string shown = py::str(value); !row.zero_is_unset || shown != "0") {
    row.assign(shown);
  }
}

std::string type_of(const Option& row) {
  using enum Option::Kind;
  if (row.kind == flag) return "bool";
  if (row.kind == input || row.kind == output) return "str | os.PathLike[str] | None";
  if (row.kind == list) return "Iterable[str]";
  if (row.kind == real) return "float | None";
  if (row.kind == integer) return "int | None";
  return row.kind == size ? "int | str | None" : "str | None";
}

}  // namespace

std::string as_keyword(const Setting& mentioned) {
  const auto& [name, value] = mentioned;
  const std::string keyword = keyword_of(name);
  if (value.empty()) return keyword.ends_with("()") ? keyword : keyword + "=";
  if (value == switched_on) return keyword + "=True";
  const bool is_number = value.find_first_not_of("0123456789") == std::string_view::npos;
  return keyword + (is_number ? "=" + std::string(value) : "=\"" + std::string(value) + '"');
}

void take_keywords(const OptionTable& table, const py::dict& keywords) {
  for (const Option& row : table) {
    const std::string keyword = keyword_of(row.name);
    if (!keywords.contains(keyword)) continue;
    const py::object value = keywords.attr("pop")(keyword);
    if (!value.is_none()) assign(row, value, keyword);
  }
}

py::dict describe_keywords(const OptionTable& table) {
  py::dict described;
  for (const Option& row : table)
    described[py::str(keyword_of(row.name))] = py::make_tuple(type_of(row), row.full_help());
  return described;
}

}  // namespace interlin::python
