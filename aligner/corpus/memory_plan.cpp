#include "aligner/corpus/memory_plan.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "interlin/error.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20;
/// Code, libraries, the training sample and the first thread.
constexpr std::size_t fixed_bytes = 36 * mebibyte;
/// What one thread needs for ordinary batches, and for each cell of the pair that it is aligning.
constexpr std::size_t thread_bytes = 32 * mebibyte;
constexpr std::size_t cell_bytes = 48;

}  // namespace

MemoryPlan::MemoryPlan(std::size_t bound, const Cluster& cluster)
    : stated(bound), total(bound > 0 ? bound : std::max(least_bound, cluster.memory() / 4 * 3)) {
  if (total < least_bound) {
    throw UsageError(
        fmt::format("{} must be at least {}M", setting("memory"), least_bound / mebibyte));
  }
  const std::size_t percent = (total - fixed_bytes) / 100;
  corpus = 6 * percent;
  text = 2 * percent;
  repeats = 4 * percent;
  words = 10 * percent;
  pairs = 47 * percent;
  threads = 20 * percent + thread_bytes;
}

int MemoryPlan::threads_that_fit(int wanted, std::size_t most_cells) const {
  const std::size_t each = std::max(thread_bytes, thread_bytes / 2 + most_cells * cell_bytes);
  // Nobody is promised the default bound, so one thread may borrow from the other shares.
  if (each > (stated > 0 ? threads : std::max(threads, total / 4 * 3))) {
    const std::size_t needed = fixed_bytes + 5 * (each - thread_bytes);
    throw Error(fmt::format("the pair needs {}; raise the bound, or split the pair",
                            setting("memory", fmt::format("{}M", needed / mebibyte + 1))));
  }
  return static_cast<int>(std::clamp<std::size_t>(threads / each, 1, wanted));
}

}  // namespace interlin::aligner
