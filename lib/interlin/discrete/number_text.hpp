#pragma once

#include <string>

#include "interlin/kernels/wide.hpp"

namespace interlin::discrete {

/// The shortest text that reads back as exactly `number`.
std::string number_text(double number);

/// The same within the range of a double, and ten digits beyond it: "3.141592654e-4000".
std::string number_text(kernels::Wide number);

}  // namespace interlin::discrete
