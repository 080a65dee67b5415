#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "interlin/io/sink.hpp"

namespace interlin::io {

/// An open file that closes itself, and whose every failure is an Error with its name.
class Descriptor {
 public:
  /// Takes the result of a call such as `open`, and throws if that failed.
  Descriptor(int number, std::string name);
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }

  /// Waits for at least one byte and returns as many as are there, or 0 at the end.
  std::size_t read(char* buffer, std::size_t size) const;
  /// Fills `buffer` from `offset` on. Many threads may do so at once.
  void read_at(std::size_t offset, std::span<char> buffer) const;
  /// The same, but the file may end first. Returns the number of bytes.
  std::size_t read_some_at(std::size_t offset, std::span<char> buffer) const;
  /// Passes on all of a regular file, block by block.
  void copy_to(const Sink& sink) const;
  /// Whether `read` would have to wait.
  bool would_block() const;
  void write(std::string_view bytes) const;

  /// Throws "NAME: cannot ACTION: " and the reason in `errno`.
  [[noreturn]] void fail(std::string_view action) const;

 private:
  int number_;
  std::string name_;
};

/// TMPDIR, or else a folder that is not held in memory.
std::string temporary_folder();
/// For a new file. Nobody can guess it.
std::string unique_name();

/// A new file in that folder, which only its owner can read.
class TemporaryFile : public Descriptor {
 public:
  TemporaryFile() : TemporaryFile(temporary_folder() + '/' + unique_name()) {}
  ~TemporaryFile() { drop_name(); }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;

  const std::string& path() const { return path_; }
  /// From then on, the file is gone however the process ends.
  void drop_name();

 private:
  explicit TemporaryFile(std::string path);

  std::string path_;
};

}  // namespace interlin::io
