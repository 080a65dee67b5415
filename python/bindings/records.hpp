#pragma once

#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "python/bindings/bindings.hpp"

// A result comes to Python as a named tuple, whose fields are declared once, beside their members.

namespace interlin::python {

/// Specialise it with `py::detail::const_name` for each struct that is bound as a `Record`.
template <class Struct>
inline constexpr auto record_name = nullptr;

template <class Struct>
concept IsRecord = !std::is_null_pointer_v<decltype(record_name<Struct>)>;

template <IsRecord Struct>
class Record {
 public:
  /// `get` is a member, or a function of the struct. `type` is needed only for a Python object.
  template <class Get>
  Record& field(const char* name, Get get, const char* type = nullptr) {
    using Value = std::remove_cvref_t<std::invoke_result_t<Get, const Struct&>>;
    types_[name] = type != nullptr ? type : py::detail::make_caster<Value>::name.text;
    getters.emplace_back([get](const Struct& item) -> py::object {
      if constexpr (std::is_base_of_v<py::object, Value>) {
        return std::invoke(get, item);
      } else {
        return py::cast(std::invoke(get, item));
      }
    });
    return *this;
  }
  /// For the last field.
  template <class Value>
  Record& by_default(Value value) {
    defaults_.append(value);
    return *this;
  }

  py::handle bind(py::module_& module, const char* documentation) {
    const char* const name = record_name<Struct>.text;
    using namespace py::literals;
    python_type = py::module_::import("collections")
                      .attr("namedtuple")(name, types_, "defaults"_a = defaults_,
                                          "module"_a = module.attr("__name__"))
                      .release();
    python_type.attr("__doc__") = documentation;
    python_type.attr("__annotations__") = types_;
    module.attr(name) = python_type;
    return python_type;
  }

  static py::handle cast(const Struct& item, py::return_value_policy /*policy*/,
                         py::handle /*parent*/) {
    const py::tuple values(getters.size());
    for (std::size_t index = 0; index < getters.size(); ++index)
      values[index] = getters[index](item);
    // As `_make` does, without a call into Python.
    return PyTuple_Type.tp_new(reinterpret_cast<PyTypeObject*>(python_type.ptr()),
                               py::make_tuple(values).ptr(), nullptr);
  }

 private:
  static inline py::handle python_type;
  static inline std::vector<std::function<py::object(const Struct&)>> getters;

  py::dict types_;
  py::list defaults_;
};

/// A dict of `entry_of(item)`, a key and a value, in the items' order.
template <class Items, class EntryOf>
py::dict ordered_dict(const Items& items, EntryOf entry_of) {
  py::dict all;
  for (const auto& item : items) {
    const auto [key, value] = entry_of(item);
    all[py::cast(key)] = value;
  }
  return all;
}

}  // namespace interlin::python

template <interlin::python::IsRecord Struct>
class pybind11::detail::type_caster<Struct> {
 public:
  static constexpr auto name = interlin::python::record_name<Struct>;
  static constexpr auto cast = interlin::python::Record<Struct>::cast;
};
