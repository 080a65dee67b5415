#include "interlin/cli/native_host.hpp"

#ifdef INTERLIN_HAS_MPI

#include <algorithm>
#include <array>
#include <cstdlib>
#include <exception>
#include <string>

#include <mpi.h>

namespace interlin::cli {
namespace {

/// Starting MPI takes a noticeable time, so a process that no launcher started does not.
bool was_launched() {
  return std::ranges::any_of(std::array{"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "PMIX_RANK"},
                             [](const char* name) { return std::getenv(name) != nullptr; });
}

std::size_t ask(int (*question)(MPI_Comm, int*), MPI_Comm group) {
  int answer = 0;
  question(group, &answer);
  return answer;
}

/// Calls `transfer(data, count)` on pieces whose size fits MPI's `int`.
template <class Value, class Transfer>
void in_pieces(std::span<Value> values, Transfer transfer) {
  constexpr std::size_t piece = 1 << 24;
  for (std::size_t start = 0; start < values.size(); start += piece) {
    transfer(&values[start], static_cast<int>(std::min(piece, values.size() - start)));
  }
}

/// Any MPI error ends the whole job, which is MPI's default.
class MpiCluster : public Cluster {
 public:
  MpiCluster() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    rank_ = ask(MPI_Comm_rank, MPI_COMM_WORLD);
    size_ = ask(MPI_Comm_size, MPI_COMM_WORLD);

    MPI_Comm machine{};
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    memory_ = available_memory() / ask(MPI_Comm_size, machine);
    MPI_Comm_free(&machine);
    MPI_Allreduce(MPI_IN_PLACE, &memory_, 1, MPI_UINT64_T, MPI_MIN, MPI_COMM_WORLD);
  }

  ~MpiCluster() override {
    if (std::uncaught_exceptions() == 0) MPI_Finalize();
  }

  std::size_t rank() const override { return rank_; }
  std::size_t size() const override { return size_; }
  std::size_t memory() const override { return memory_; }

  void sum(std::span<std::int64_t> values) override { sum(values, MPI_INT64_T); }
  void sum(std::span<double> values) override { sum(values, MPI_DOUBLE); }

  void broadcast(std::size_t sender, std::string& bytes) override {
    const int root = static_cast<int>(sender);
    std::uint64_t size = bytes.size();
    MPI_Bcast(&size, 1, MPI_UINT64_T, root, MPI_COMM_WORLD);
    bytes.resize(size);
    in_pieces(std::span(bytes), [&](char* data, int count) {
      MPI_Bcast(data, count, MPI_BYTE, root, MPI_COMM_WORLD);
    });
  }

 private:
  template <class Value>
  static void sum(std::span<Value> values, MPI_Datatype type) {
    in_pieces(values, [&](Value* data, int count) {
      MPI_Allreduce(MPI_IN_PLACE, data, count, type, MPI_SUM, MPI_COMM_WORLD);
    });
  }

  std::size_t rank_ = 0;
  std::size_t size_ = 1;
  std::uint64_t memory_ = 0;
};

}  // namespace
}  // namespace interlin::cli

#endif

interlin::Host interlin::cli::native_host() {
  Host host;
#ifdef INTERLIN_HAS_MPI
  host.join_cluster = []() -> std::unique_ptr<Cluster> {
    if (was_launched()) return std::make_unique<MpiCluster>();
    return std::make_unique<Cluster>();
  };
#endif
  return host;
}
