#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "interlin/aligner/side.hpp"
#include "interlin/error.hpp"
#include "interlin/execution/execution.hpp"
#include "interlin/options/names.hpp"

// `interlin._core` gives the libraries to Python as they are. The package around it adds defaults,
// documentation and conversions, and `_core.pyi` lists what is bound.

namespace interlin::python {

namespace py = pybind11;

using Name = std::optional<std::string>;
using Path = std::string;
using Strings = std::vector<std::string>;
using Pairs = std::vector<std::pair<std::string, std::string>>;

/// Lets other Python threads run during a call, which must then touch no Python object.
using WithoutGil = py::call_guard<py::gil_scoped_release>;

/// The value with this name. Throws UsageError.
template <class Value>
Value choose(std::string_view option, const std::string& name, const Names<Value>& names) {
  if (const auto value = value_named(name, names)) return *value;
  throw UsageError(std::string(option) + " takes one of " + list_of(names) + "; not '" + name +
                   "'");
}

template <class Value>
std::optional<Value> choose_if(std::string_view option, const Name& name,
                               const Names<Value>& names) {
  return name ? std::optional(choose(option, *name, names)) : std::nullopt;
}

inline std::vector<aligner::BySide<std::string>> text_pairs(Pairs pairs) {
  std::vector<aligner::BySide<std::string>> converted;
  converted.reserve(pairs.size());
  for (auto& [source, target] : pairs) converted.push_back({std::move(source), std::move(target)});
  return converted;
}

void bind_aligner(py::module_& module);
void bind_entries(py::module_& module);
void bind_sentences(py::module_& module);
void bind_hmm(py::module_& module);
void bind_numeric(py::module_& module);
void bind_tagger(py::module_& module);

}  // namespace interlin::python
