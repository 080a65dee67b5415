#ifdef __linux__

#include <array>
#include <cmath>

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "interlin/system/system.hpp"

namespace interlin::system {

int open_unnamed(const std::string& folder) {
  // It gets its name by way of /proc.
  if (::access("/proc/self/fd", F_OK) != 0) return -1;
  return ::open(folder.c_str(), O_WRONLY | O_CLOEXEC | O_TMPFILE, 0666);
}

bool give_name(int unnamed, const std::string& path) {
  const std::string handle = "/proc/self/fd/" + std::to_string(unnamed);
  return ::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool synchronise(int file) { return ::fdatasync(file) == 0; }

Pipe make_pipe() {
  std::array<int, 2> ends{};
  return ::pipe2(ends.data(), O_CLOEXEC) == 0 ? Pipe{ends[0], ends[1]} : Pipe{};
}

void limit_cpu_time(Process process, std::size_t seconds) {
  const rlimit limit{seconds, seconds};
  ::prlimit(static_cast<pid_t>(process), RLIMIT_CPU, &limit, nullptr);
}

void* curl_function(const char* name) {
  static void* const library = ::dlopen("libcurl.so.4", RTLD_NOW);
  return library == nullptr ? nullptr : ::dlsym(library, name);
}

void keep_freed_memory() {
#ifdef __GLIBC__
  ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
  ::mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

void prefer_huge_pages(void* memory, std::size_t bytes) { ::madvise(memory, bytes, MADV_HUGEPAGE); }

double log_gamma(double value) {
  int sign = 0;
  return ::lgamma_r(value, &sign);
}

}  // namespace interlin::system

#endif
