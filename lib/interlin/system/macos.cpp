#ifdef __APPLE__

#include <array>

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include "interlin/system/system.hpp"

// The header has it only under _REENTRANT.
extern "C" double lgamma_r(double value, int* sign);

namespace interlin::system {

int open_unnamed(const std::string& /*folder*/) { return -1; }
bool give_name(int /*unnamed*/, const std::string& /*path*/) { return false; }
bool synchronise(int file) { return ::fsync(file) == 0; }

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) return {};
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  return {ends[0], ends[1]};
}

void limit_cpu_time(Process /*process*/, std::size_t /*seconds*/) {}

void* curl_function(const char* name) {
  static void* const library = ::dlopen("libcurl.4.dylib", RTLD_NOW);
  return library == nullptr ? nullptr : ::dlsym(library, name);
}

void keep_freed_memory() {}
void prefer_huge_pages(void* /*memory*/, std::size_t /*bytes*/) {}

double log_gamma(double value) {
  int sign = 0;
  return ::lgamma_r(value, &sign);
}

}  // namespace interlin::system

#endif
