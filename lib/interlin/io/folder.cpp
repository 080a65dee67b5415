#include "interlin/io/folder.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/text_source.hpp"

namespace interlin::io {

namespace fs = std::filesystem;

bool is_folder(const std::string& path) {
  std::error_code error;
  return path != standard_stream && fs::is_directory(path, error);
}

std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> files;
  try {
    const std::string root = (fs::canonical(folder) / "").string();
    std::set<fs::path> linked;
    // A link is followed to a folder that would not be read otherwise, and that holds no part of
    // this one.
    const auto is_new = [&](const fs::path& link) {
      const std::string target = (fs::canonical(link) / "").string();
      return !target.starts_with(root) && !root.starts_with(target) && linked.insert(target).second;
    };
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::follow_directory_symlink),
         end;
         entry != end; ++entry) {
      // Such as `.git`, the `._name` that macOS leaves beside a file, and Word's `~$name`.
      const std::string name = entry->path().filename().string();
      if (name.starts_with('.') || name.starts_with("~$") ||
          (entry->is_symlink() && entry->is_directory() && !is_new(entry->path()))) {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory()) {
        files.push_back(entry->path().string());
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

std::vector<std::string> relative_names(std::span<const std::string> files,
                                        std::span<const std::string> given) {
  const auto normal = [](const std::string& path) { return fs::absolute(path).lexically_normal(); };
  std::vector<std::string> folders;
  for (const std::string& path : given) {
    if (is_folder(path)) folders.push_back((normal(path) / "").generic_string());
  }
  std::vector<std::string> names;
  std::vector<fs::path> above;
  std::map<std::string, std::size_t> uses;
  for (const std::string& file : files) {
    const std::string path = normal(file).generic_string();
    std::size_t start = path.rfind('/') + 1;
    for (const std::string& folder : folders) {
      if (path.starts_with(folder)) start = std::min(start, folder.size());
    }
    ++uses[names.emplace_back(file == standard_stream ? input_name(file) : path.substr(start))];
    above.push_back(fs::path(path.substr(0, start - 1)).filename());
  }
  std::map<std::string, std::size_t> numbers;
  for (std::size_t index = 0; index < names.size(); ++index) {
    std::string& name = names[index];
    if (uses[name] > 1) name = (above[index] / name).generic_string();
    if (const std::size_t number = ++numbers[name]; number > 1)
      name += fmt::format(" ({})", number);
    name = printable_name(name);
  }
  return names;
}

}  // namespace interlin::io
