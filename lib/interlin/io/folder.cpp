#include "interlin/io/folder.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::io {

namespace fs = std::filesystem;

bool is_folder(const std::string& path) {
  std::error_code error;
  return path != standard_stream && fs::is_directory(path, error);
}

std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> files;
  try {
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
      // Such as `.git`, the `._name` that macOS leaves beside a file, and Word's `~$name`.
      const std::string name = entry->path().filename();
      if (name.starts_with('.') || name.starts_with("~$")) {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory()) {
        files.push_back(entry->path());
      }
    }
  } catch (const fs::filesystem_error& problem) {
    throw Error(fmt::format("{}: cannot read: {}",
                            problem.path1().empty() ? folder : problem.path1().string(),
                            problem.code().message()));
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace interlin::io
