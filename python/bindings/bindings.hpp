#pragma once

#include <string>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

// `interlin._core` gives the libraries to Python as they are, and the package around it adds
// conversions and documentation. A type must be bound before a function that names it, since the
// stub is written from the signatures.

namespace interlin::python {

namespace py = pybind11;

using Path = std::string;

/// Lets other Python threads run during a call, which must then touch no Python object.
using WithoutGil = py::call_guard<py::gil_scoped_release>;

void bind_encoder(py::module_& module);
void bind_tagger(py::module_& module);
void bind_aligner(py::module_& module);
void bind_glossaries(py::module_& module);
void bind_hmm(py::module_& module);
void bind_programs(py::module_& module);

}  // namespace interlin::python
