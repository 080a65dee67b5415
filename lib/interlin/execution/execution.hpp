#pragma once

#include <cstddef>

#include "interlin/execution/cluster.hpp"
#include "interlin/execution/host.hpp"
#include "interlin/execution/progress.hpp"
#include "interlin/execution/resources.hpp"
#include "interlin/options/option.hpp"
#include "interlin/options/setting.hpp"

namespace interlin {

/// The most threads that a user may ask for.
inline constexpr int max_threads = 1024;

/// The number of cores that this process may use.
int available_cores();

/// How work is carried out. Only a bound on memory that is too tight changes a result.
struct Execution {
  int threads = available_cores();
  Progress* progress = &Progress::silent();
  Cluster* cluster = &Cluster::alone();
  /// The most bytes for work that keeps a corpus. 0 is three quarters of what there is.
  std::size_t memory = 0;
  /// How notes spell the settings that they mention.
  SettingSpelling spelling = as_field;
  const Host* host = &Host::plain();

  /// Of the processes that share a job, only one does.
  bool writes_results() const { return cluster->leads(); }
};

inline OptionTable table_of(Execution& execution) {
  Option threads =
      option::integer("threads", "N", execution.threads, {1, max_threads}, "threads to use");
  threads.preset = "the cores available";
  return {
      threads,
      {.name = "memory",
       .kind = Option::Kind::size,
       .value = "SIZE",
       .help = "the most memory to use, such as 4G",
       .assign = [&execution](const std::string& size) { execution.memory = parse_memory(size); },
       .preset = "three quarters of what there is"}};
}

}  // namespace interlin
