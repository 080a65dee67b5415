#include "tests/support/instruction_sets.hpp"

#include <cstdint>

#include <hwy/highway.h>

#include "interlin/kernels/instruction_sets.hpp"
#include "interlin/kernels/linear.hpp"

namespace interlin::testing {
namespace {

/// Holds dispatch to one instruction set for as long as it lives.
class ForcedTarget {
 public:
  explicit ForcedTarget(std::int64_t target) { choose(target); }
  ~ForcedTarget() { choose(0); }

 private:
  static void choose(std::int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
    kernels::linear<float>() = kernels::detail::dispatch_linear<float>();
    kernels::linear<double>() = kernels::detail::dispatch_linear<double>();
  }
};

}  // namespace

void for_each_instruction_set(const std::function<void(std::string_view)>& body) {
  kernels::cap_instruction_set();
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    const ForcedTarget forced(target);
    body(hwy::TargetName(target));
  }
}

}  // namespace interlin::testing
