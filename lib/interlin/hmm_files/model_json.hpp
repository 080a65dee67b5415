#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

#include "interlin/discrete/model.hpp"
#include "interlin/numeric/model.hpp"

namespace interlin::hmm_files {

inline constexpr std::size_t max_json_bytes = std::size_t{1} << 30;

struct NumericFile {
  numeric::Model model;
  /// The heading of the sequences' ids in the table that it was trained on, or empty.
  std::string sequence_column = {};
};
using AnyModel = std::variant<discrete::Model, NumericFile>;

/// Reads a model from JSON text. Throws an Error that names what is wrong.
AnyModel parse_model(std::string_view json);

/// The same from a file, whose name the errors begin with.
AnyModel load_model(const std::string& path);

/// JSON with a table row on each line, which reads back as exactly this model.
std::string model_json(const discrete::Model& model);
std::string model_json(const NumericFile& file);

}  // namespace interlin::hmm_files
