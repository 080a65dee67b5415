#include "interlin/execution/memory.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <string>

#include <sys/resource.h>
#include <unistd.h>

#include "interlin/error.hpp"
#include "interlin/execution/control_groups.hpp"

namespace interlin {

std::size_t available_memory() {
  std::size_t bytes = ::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE);
  if (rlimit limit{}; ::getrlimit(RLIMIT_AS, &limit) == 0) {
    bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
  }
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
  std::string unit(std::from_chars(size.data(), size.data() + size.size(), number).ptr, end);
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
