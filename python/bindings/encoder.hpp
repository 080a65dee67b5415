#pragma once

#include <memory>

#include "interlin/execution/encoder.hpp"
#include "python/bindings/bindings.hpp"

namespace interlin::python {

/// For an object with the `encode` of the package's `Encoder`. Making it needs the GIL, and using
/// it does not.
std::shared_ptr<Encoder> encoder_of(py::object encoder);

/// Calls a function of the package's `_encoder`. An `interlin.Error` that it raises becomes an
/// Error again, as a command expects.
py::object call_encoder_module(const char* function, const py::tuple& arguments);

}  // namespace interlin::python
