#include "interlin/execution/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "interlin/execution/execution.hpp"
#include "interlin/execution/resources.hpp"
#include "interlin/kernels/denormals.hpp"

namespace interlin {
namespace {

void on_threads(int threads, const std::function<void()>& work) {
  // Without this, oneTBB gives no more threads than there are cores.
  const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism,
                                    std::max(threads, available_cores()));
  tbb::task_arena(threads).execute(work);
}

}  // namespace

int available_cores() {
  static const std::optional<int> quota = cpu_quota();
  const int cores = tbb::info::default_concurrency();
  return std::min(cores, quota.value_or(cores));
}

std::size_t thread_index() { return tbb::this_task_arena::current_thread_index(); }

void parallel_for(int threads, std::size_t count, const std::function<void(std::size_t)>& task) {
  on_threads(threads, [&] {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count), [&](const auto& range) {
      const kernels::FlushDenormals flush;
      for (std::size_t index = range.begin(); index != range.end(); ++index) task(index);
    });
  });
}

void detail::run_pipeline(int threads, std::size_t slots, const PipelineStages& stages) {
  // Batches leave in order and at most `slots` are under way, so the next slot is always free.
  std::size_t filled = 0;
  const auto fill = [&](tbb::flow_control& flow) {
    const std::size_t slot = filled++ % slots;
    if (!stages.fill(slot)) flow.stop();
    return slot;
  };
  const auto process = [&](std::size_t slot) {
    const kernels::FlushDenormals flush;
    stages.process(slot);
    return slot;
  };
  const auto drain = [&](std::size_t slot) { stages.drain(slot); };

  using tbb::filter_mode;
  on_threads(threads, [&] {
    tbb::parallel_pipeline(
        slots, tbb::make_filter<void, std::size_t>(filter_mode::serial_in_order, fill) &
                   tbb::make_filter<std::size_t, std::size_t>(filter_mode::parallel, process) &
                   tbb::make_filter<std::size_t, void>(filter_mode::serial_in_order, drain));
  });
}

}  // namespace interlin
