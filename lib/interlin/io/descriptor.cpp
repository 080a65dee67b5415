#include "interlin/io/descriptor.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/system/system.hpp"

namespace interlin::io {

Descriptor::Descriptor(int number, std::string name) : number_(number), name_(std::move(name)) {
  if (number < 0) fail("open");
}

Descriptor::~Descriptor() { system::close(number_); }

std::size_t Descriptor::read(char* buffer, std::size_t size) const {
  const std::ptrdiff_t count = system::read(number_, {buffer, size});
  if (count < 0) fail("read");
  return count;
}

void Descriptor::read_at(std::size_t offset, std::span<char> buffer) const {
  if (read_some_at(offset, buffer) < buffer.size()) fail("read");
}

std::size_t Descriptor::read_some_at(std::size_t offset, std::span<char> buffer) const {
  std::size_t done = 0;
  while (done < buffer.size()) {
    const std::ptrdiff_t count = system::read_at(number_, offset + done, buffer.subspan(done));
    if (count < 0) fail("read");
    if (count == 0) break;
    done += count;
  }
  return done;
}

void Descriptor::copy_to(const Sink& sink) const {
  std::string block(1 << 16, '\0');
  for (std::size_t offset = 0, size = block.size(); size == block.size(); offset += size) {
    size = read_some_at(offset, block);
    sink({block.data(), size});
  }
}

bool Descriptor::would_block() const { return system::would_block(number_); }

void Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const std::ptrdiff_t count = system::write(number_, bytes);
    if (count < 0) fail("write");
    bytes.remove_prefix(count);
  }
}

void Descriptor::fail(std::string_view action) const {
  const std::string reason = std::generic_category().message(errno);
  throw Error(fmt::format("{}: cannot {}: {}", name_, action, reason));
}

std::string temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : system::usual_temporary_folder();
}

std::string unique_name() {
  std::random_device chance;
  return fmt::format("interlin-{:08x}{:08x}", chance(), chance());
}

TemporaryFile::TemporaryFile(std::string path)
    : Descriptor(
          system::open(path, system::Opening::create_private),
          "a temporary file in " + temporary_folder() + " (set TMPDIR to use another folder)"),
      path_(std::move(path)) {}

void TemporaryFile::drop_name() {
  if (!path_.empty()) std::remove(std::exchange(path_, {}).c_str());
}

}  // namespace interlin::io
