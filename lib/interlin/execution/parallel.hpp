#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace interlin {

/// Calls `task(index)` for every index below `count`, in any order, with denormals flushed.
void parallel_for(int threads, std::size_t count, const std::function<void(std::size_t)>& task);

/// Inside a task or a stage: which of its call's `threads` is running it, counted from 0.
std::size_t thread_index();

/// One `Worker(arguments...)` for each thread, to be chosen by `thread_index`.
template <class Worker, class... Arguments>
std::vector<Worker> per_thread(int threads, const Arguments&... arguments) {
  std::vector<Worker> workers;
  workers.reserve(threads);
  for (int thread = 0; thread < threads; ++thread) workers.emplace_back(arguments...);
  return workers;
}

namespace detail {
/// The stages of a pipeline, each given the index of a slot that holds one batch.
struct PipelineStages {
  std::function<bool(std::size_t)> fill;
  std::function<void(std::size_t)> process;
  std::function<void(std::size_t)> drain;
};
void run_pipeline(int threads, std::size_t slots, const PipelineStages& stages);
}  // namespace detail

/// How many batches a pipeline keeps under way.
inline std::size_t pipeline_depth(int threads) {
  return threads == 1 ? 1 : 2 * static_cast<std::size_t>(threads);
}

/// Streams batches through three stages, in bounded memory and with a result that does not depend
/// on the number of threads:
///   `fill(Batch&)`     one at a time; returns false, with nothing filled in, at the end;
///   `process(Batch&)`  many at a time, with denormals flushed;
///   `drain(Batch&)`    one at a time, in the order of filling.
/// Batches are reused, so they are the place for buffers and workspaces.
template <class Batch, class Fill, class Process, class Drain>
void run_pipeline(int threads, Fill fill, Process process, Drain drain) {
  struct alignas(128) Slot {  // Apart, so that threads share no cache line.
    Batch batch{};
  };
  std::vector<Slot> slots(pipeline_depth(threads));
  detail::run_pipeline(threads, slots.size(),
                       {.fill = [&](std::size_t slot) -> bool { return fill(slots[slot].batch); },
                        .process = [&](std::size_t slot) { process(slots[slot].batch); },
                        .drain = [&](std::size_t slot) { drain(slots[slot].batch); }});
}

/// A pipeline over the indices below `count`: `process(index, Scratch&)` runs in parallel, and
/// `collect(index, Scratch&)` follows it in index order.
template <class Scratch, class Process, class Collect>
void map_in_order(int threads, std::size_t count, Process process, Collect collect) {
  struct Task {
    std::size_t index = 0;
    Scratch scratch{};
  };
  std::size_t next = 0;
  run_pipeline<Task>(
      threads,
      [&](Task& task) {
        task.index = next++;
        return task.index < count;
      },
      [&](Task& task) { process(task.index, task.scratch); },
      [&](Task& task) { collect(task.index, task.scratch); });
}

}  // namespace interlin
