#include "interlin/run/memory.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>

#include <sys/resource.h>
#include <unistd.h>

namespace interlin {
namespace {

/// Lowers `bytes` to the limit of a control group and of each group above it.
void limit_by_group(std::size_t& bytes, const std::filesystem::path& root,
                    std::filesystem::path group, const char* limit_file) {
  for (;; group = group.parent_path()) {
    std::size_t limit = 0;
    if (std::ifstream(root / group / limit_file) >> limit) bytes = std::min(bytes, limit);
    if (group.empty()) return;
  }
}

}  // namespace

std::size_t available_memory() {
  std::size_t bytes = ::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE);
  if (rlimit limit{}; ::getrlimit(RLIMIT_AS, &limit) == 0) {
    bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
  }
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::string group = line.substr(line.find('/') + 1);
    if (line.starts_with("0::")) limit_by_group(bytes, "/sys/fs/cgroup", group, "memory.max");
    if (line.find(":memory:") != std::string::npos) {
      limit_by_group(bytes, "/sys/fs/cgroup/memory", group, "memory.limit_in_bytes");
    }
  }
  return bytes;
}

}  // namespace interlin
