#pragma once

#include <span>
#include <string>
#include <vector>

namespace interlin::io {

bool is_folder(const std::string& path);

/// The paths of all files under a folder, sorted, without hidden ones and editors' lock files.
/// Links to folders elsewhere are followed.
std::vector<std::string> files_under(const std::string& folder);

/// For each of the `files`, a name that tells it from the others and gives away nothing of where
/// they are kept: its path within the outermost of the `given` folders that holds it, or else its
/// own name. Where two would be the same, each gets the name of the folder above as well.
std::vector<std::string> relative_names(std::span<const std::string> files,
                                        std::span<const std::string> given);

}  // namespace interlin::io
