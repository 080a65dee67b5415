#include "interlin/execution/control_groups.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <limits>
#include <string>

namespace interlin {

std::vector<std::filesystem::path> control_groups(std::string_view resource,
                                                  const std::filesystem::path& root) {
  std::vector<std::filesystem::path> folders;
  std::ifstream groups(root / "proc/self/cgroup");
  // A line is `number:resource,resource:/path`, and names no resources in version 2.
  for (std::string line; std::getline(groups, line);) {
    const std::size_t first = line.find(':') + 1;
    const std::string resources = line.substr(first, line.find(':', first) - first);
    const bool is_wanted =
        (',' + resources + ',').find(std::string(",").append(resource) + ',') != std::string::npos;
    if (!resources.empty() && !is_wanted) continue;
    const std::filesystem::path mount = root / "sys/fs/cgroup" / (is_wanted ? resource : "");
    for (std::filesystem::path group = line.substr(line.find('/') + 1);;
         group = group.parent_path()) {
      folders.push_back(mount / group);
      if (!group.has_relative_path()) break;
    }
  }
  return folders;
}

std::optional<int> cpu_quota(const std::filesystem::path& root) {
  std::optional<int> cores;
  for (const std::filesystem::path& group : control_groups("cpu", root)) {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
      std::ifstream(group / "cpu.cfs_quota_us") >> quota;
      std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) continue;
    cores = std::min<std::int64_t>(cores.value_or(std::numeric_limits<int>::max()),
                                   (quota + period - 1) / period);
  }
  return cores;
}

}  // namespace interlin
