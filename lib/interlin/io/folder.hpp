#pragma once

#include <string>
#include <vector>

namespace interlin::io {

bool is_folder(const std::string& path);

/// The paths of all files under a folder, sorted, without hidden ones and editors' lock files.
std::vector<std::string> files_under(const std::string& folder);

}  // namespace interlin::io
