#include "interlin/kernels/instruction_sets.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>

#include <hwy/targets.h>

#include "interlin/error.hpp"

namespace interlin::kernels {
namespace {

/// Highway's bits for the sets above the cap. The better a set, the lower its bit.
std::int64_t targets_above_cap() {
  const std::map<std::string, std::int64_t> caps = {
      {"avx512", 1}, {"avx2", HWY_AVX2}, {"sse4", HWY_SSE4}, {"neon", 1}, {"scalar", HWY_EMU128}};
  const char* given = std::getenv("INTERLIN_MAX_ISA");
  std::string name = given == nullptr ? "" : given;
  if (name.empty()) return 0;
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
  if (caps.contains(name)) return caps.at(name) - 1;
  throw UsageError("INTERLIN_MAX_ISA takes one of avx512, avx2, sse4, neon, scalar; not '" + name +
                   "'");
}

}  // namespace

void cap_instruction_set() {
  [[maybe_unused]] static const bool capped = [] {
    const std::int64_t above = targets_above_cap();
    if (above != 0) hwy::DisableTargets(above);
    return above != 0;
  }();
}

}  // namespace interlin::kernels
