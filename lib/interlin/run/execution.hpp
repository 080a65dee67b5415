#pragma once

#include "interlin/run/cluster.hpp"
#include "interlin/run/progress.hpp"

namespace interlin {

/// The number of cores that this process may use.
int available_cores();

/// How work is carried out. Nothing here changes a result.
struct Execution {
  int threads = available_cores();
  Progress* progress = &Progress::silent();
  Cluster* cluster = &Cluster::alone();
};

}  // namespace interlin
