#include <doctest/doctest.h>

#include "interlin/execution/resources.hpp"
#include "tests/support/files.hpp"

namespace interlin {
namespace {

TEST_CASE("the CPU quota is the lowest of a group and those above it, rounded up") {
  const testing::ScratchFolder root;
  for (const char* folder : {"proc/self", "sys/fs/cgroup/jobs/mine", "sys/fs/cgroup/cpu"}) {
    std::filesystem::create_directories(root.path(folder));
  }
  root.write("proc/self/cgroup", "0::/jobs/mine\n");
  root.write("sys/fs/cgroup/jobs/mine/cpu.max", "max 100000\n");
  CHECK_FALSE(cpu_quota(root.path()).has_value());
  root.write("sys/fs/cgroup/cpu.max", "800000 100000\n");
  root.write("sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
  CHECK(cpu_quota(root.path()) == 3);

  root.write("proc/self/cgroup", "5:cpuset:/\n4:cpu,cpuacct:/docker/abc\n");
  root.write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  root.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  CHECK_FALSE(cpu_quota(root.path()).has_value());
  root.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
  CHECK(cpu_quota(root.path()) == 1);
}

}  // namespace
}  // namespace interlin
