#pragma once

#include <memory>

#include "interlin/execution/cluster.hpp"

namespace interlin::cli {

/// Joins the MPI job that started this process, if one did and this build has MPI; otherwise the
/// process is alone. Destroying the cluster while an exception is under way leaves the job
/// unfinished, and so makes its launcher end the other ranks.
std::unique_ptr<Cluster> join_cluster();

/// Throws UsageError if a launcher has started several ranks, which would each write every result.
void require_one_rank();

}  // namespace interlin::cli
