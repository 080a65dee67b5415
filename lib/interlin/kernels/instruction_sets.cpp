#include "interlin/kernels/instruction_sets.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <string>

#include <hwy/targets.h>

#include "interlin/error.hpp"
#include "interlin/kernels/linear.hpp"

namespace interlin::kernels {
namespace {

/// Highway's bits for the sets above the cap. The better a set, the lower its bit.
std::int64_t targets_above_cap() {
  const std::map<std::string, std::int64_t> caps = {
      {"avx512", 1}, {"avx2", HWY_AVX2}, {"sse4", HWY_SSE4}, {"scalar", HWY_EMU128}};
  const char* given = std::getenv("INTERLIN_MAX_ISA");
  std::string name = given == nullptr ? "" : given;
  if (name.empty()) return 0;
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
  if (caps.contains(name)) return caps.at(name) - 1;
  throw UsageError("INTERLIN_MAX_ISA takes one of avx512, avx2, sse4, scalar; not '" + name + "'");
}

/// Holds dispatch to one instruction set for as long as it lives.
class ForcedTarget {
 public:
  explicit ForcedTarget(std::int64_t target) { choose(target); }
  ~ForcedTarget() { choose(0); }

 private:
  static void choose(std::int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
    linear<float>() = detail::dispatch_linear<float>();
    linear<double>() = detail::dispatch_linear<double>();
  }
};

}  // namespace

void cap_instruction_set() {
  [[maybe_unused]] static const bool capped = [] {
    const std::int64_t above = targets_above_cap();
    if (above != 0) hwy::DisableTargets(above);
    return above != 0;
  }();
}

void for_each_instruction_set(const std::function<void(std::string_view)>& body) {
  cap_instruction_set();
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    const ForcedTarget forced(target);
    body(hwy::TargetName(target));
  }
}

}  // namespace interlin::kernels
