#pragma once

#include "interlin/execution/host.hpp"

namespace interlin::python {

/// Does the libraries' errands with Python's own modules. Any thread may call it, without the GIL.
const Host& python_host();

}  // namespace interlin::python
