#include "tests/support/files.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>

#include "interlin/io/descriptor.hpp"

namespace interlin::testing {

ScratchFolder::ScratchFolder()
    : folder_((std::filesystem::temp_directory_path() / io::unique_name()).string()) {
  std::filesystem::create_directory(folder_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string ScratchFolder::path(std::string_view name) const {
  return (std::filesystem::path(folder_) / name).string();
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string project_file(std::string_view relative) {
  return (std::filesystem::path(INTERLIN_SOURCE_DIR) / relative).string();
}

}  // namespace interlin::testing
