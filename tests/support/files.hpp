#pragma once

#include <string>
#include <string_view>

namespace interlin::testing {

/// A folder that is removed with all it holds at the end of a test.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(std::string_view name = {}) const;
  /// Writes exactly these bytes, and returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::string folder_;
};

std::string read_file(const std::string& path);

/// The path of a file in the project's tree, such as "corpora/README.md".
std::string project_file(std::string_view relative);

}  // namespace interlin::testing
