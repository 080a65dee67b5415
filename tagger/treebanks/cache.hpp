#pragma once

#include <filesystem>
#include <string_view>

namespace interlin::tagger {

/// Where the model of this language or treebank is kept, whether it is there or not.
std::filesystem::path model_path(std::string_view name);

}  // namespace interlin::tagger
