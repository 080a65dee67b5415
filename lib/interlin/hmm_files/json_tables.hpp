#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

// The lists of names and the nested tables that models' files are made of. Readers throw Error.

namespace interlin::hmm_files {

using Json = nlohmann::json;
using Shape = std::span<const std::size_t>;

bool has(const Json& model, const char* key);
const Json& list_at(const Json& model, const char* key);
std::vector<std::string> read_names(const Json& model, const char* key);
/// Appends the numbers to `out`. Errors call the table `name`.
void read_table(const Json& table, const std::string& name, Shape shape, std::vector<double>& out);

void write_names(std::string& out, std::string_view key, const std::vector<std::string>& names);
void write_table(std::string& out, std::span<const double> values, Shape shape,
                 const std::string& indent);

}  // namespace interlin::hmm_files
