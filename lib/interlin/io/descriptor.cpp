#include "interlin/io/descriptor.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <fmt/core.h>

#include "interlin/error.hpp"

namespace interlin::io {

Descriptor::Descriptor(int number, std::string name) : number_(number), name_(std::move(name)) {
  if (number < 0) fail("open");
}

Descriptor::~Descriptor() { ::close(number_); }

std::size_t Descriptor::read(char* buffer, std::size_t size) const {
  for (;;) {
    const ssize_t count = ::read(number_, buffer, size);
    if (count >= 0) return count;
    if (errno != EINTR) fail("read");
  }
}

void Descriptor::read_at(std::size_t offset, std::span<char> buffer) const {
  for (std::size_t done = 0; done < buffer.size();) {
    const ssize_t count = ::pread(number_, &buffer[done], buffer.size() - done, offset + done);
    if (count == 0 || (count < 0 && errno != EINTR)) fail("read");
    if (count > 0) done += count;
  }
}

bool Descriptor::would_block() const {
  pollfd request{.fd = number_, .events = POLLIN, .revents = 0};
  return ::poll(&request, 1, 0) == 0;
}

void Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(number_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) fail("write");
    if (count > 0) bytes.remove_prefix(count);
  }
}

void Descriptor::fail(std::string_view action) const {
  const std::string reason = std::generic_category().message(errno);
  throw Error(fmt::format("{}: cannot {}: {}", name_, action, reason));
}

std::string temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/var/tmp";
}

TemporaryFile::TemporaryFile(std::string pattern)
    : Descriptor(
          ::mkostemp(pattern.data(), O_CLOEXEC),
          "a temporary file in " + temporary_folder() + " (set TMPDIR to use another folder)"),
      path_(std::move(pattern)) {}

void TemporaryFile::drop_name() {
  if (!path_.empty()) ::unlink(std::exchange(path_, {}).c_str());
}

}  // namespace interlin::io
