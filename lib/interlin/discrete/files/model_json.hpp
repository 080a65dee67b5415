#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "interlin/discrete/model.hpp"

namespace interlin::discrete {

inline constexpr std::size_t max_json_bytes = std::size_t{1} << 30;

/// Reads a model from JSON text. Throws an Error that names what is wrong.
Model parse_model(std::string_view json);

/// The same from a file, whose name the errors begin with.
Model load_model(const std::string& path);

/// JSON with a table row on each line, which reads back as exactly this model.
std::string model_json(const Model& model);

}  // namespace interlin::discrete
