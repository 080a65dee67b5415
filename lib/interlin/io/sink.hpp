#pragma once

#include <functional>
#include <string_view>

namespace interlin::io {

/// Receives an output piece by piece, in order.
using Sink = std::function<void(std::string_view)>;

}  // namespace interlin::io
