#include "interlin/execution/resources.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>

#include "interlin/error.hpp"
#include "interlin/options/number.hpp"
#include "interlin/system/system.hpp"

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

std::size_t available_memory() {
  std::size_t bytes = system::usable_memory();
  for (const std::filesystem::path& group : control_groups("memory")) {
    for (const char* file : {"memory.max", "memory.limit_in_bytes"}) {
      if (std::size_t limit = 0; std::ifstream(group / file) >> limit)
        bytes = std::min(bytes, limit);
    }
  }
  return bytes;
}

std::size_t parse_memory(std::string_view size) {
  constexpr std::string_view prefixes = "kmgt";
  constexpr double most = 0x1p60;
  const char* const end = size.data() + size.size();
  double number = 0;
  std::string unit(read_number(size, number).ptr, end);
  std::erase(unit, ' ');
  std::ranges::transform(unit, unit.begin(), [](unsigned char c) { return std::tolower(c); });
  if (const std::size_t prefix = prefixes.find(unit[0]); prefix != std::string_view::npos) {
    number *= std::pow(1024, prefix + 1);
    unit.erase(0, unit.substr(1) == "ib" ? 2 : 1);
  }
  if ((unit.empty() || unit == "b") && number >= 1 && number < most) return number;
  throw UsageError(setting("memory") + " takes a size such as 512M or 4G, not '" +
                   std::string(size) + "'");
}

}  // namespace interlin
