#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// All that differs between operating systems. Each has a file here, and Linux and macOS share
// posix.cpp. A call that fails gives -1 or false, and leaves the reason in `errno`.

namespace interlin::system {

// Files. An open one is a descriptor, which no other program inherits.

enum Stream : int { standard_input, standard_output, standard_error };

enum class Opening {
  read,
  /// A device or a pipe that is there.
  write,
  /// A file that is not there yet.
  create,
  /// The same, to be read too, and by its owner alone.
  create_private
};

int open(const std::string& path, Opening opening);
/// A file in `folder` that has no name, and so vanishes however the process ends. Few file systems
/// have them.
int open_unnamed(const std::string& folder);
bool give_name(int unnamed, const std::string& path);
int duplicate(int file);
void close(int file);

/// Each gives the number of bytes. A signal does not interrupt them.
std::ptrdiff_t read(int file, std::span<char> buffer);
std::ptrdiff_t read_at(int file, std::size_t offset, std::span<char> buffer);
std::ptrdiff_t write(int file, std::string_view bytes);

void rewind(int file);
bool would_block(int file);
bool is_terminal(int file);
/// Waits until what was written is on the disk.
bool synchronise(int file);
bool may_read(const std::string& path);
bool may_write(const std::string& path);
/// Gives a new file the owner and the permissions of the one at `path`, as far as that is allowed.
void inherit_access(int file, const std::string& path);

struct FileIdentity {
  bool is_regular;
  std::uint64_t device;
  std::uint64_t number;

  bool operator==(const FileIdentity&) const = default;
};
std::optional<FileIdentity> identity_of(int file);
std::optional<FileIdentity> identity_of(const std::string& path);

std::string null_device();
/// One that is not held in memory.
std::string usual_temporary_folder();
/// The user's, or nothing.
std::string usual_cache_folder();

// Other programs.

using Process = std::intptr_t;

struct Pipe {
  int reading = -1;
  int writing = -1;
};
Pipe make_pipe();
/// Runs a program on the PATH, without a shell, with these files as its standard streams.
std::optional<Process> start(std::span<const std::string> command, std::span<const int, 3> streams);
/// Ends it after so much work. macOS cannot do that.
void limit_cpu_time(Process process, std::size_t seconds);
void kill(Process process);
/// Waits for its end, and tells whether it has succeeded.
bool wait(Process process);

/// A function of the system's libcurl, or null.
void* curl_function(const char* name);

// This process.

/// Makes a file that outgrows its limit a failed write, and the standard streams carry bytes as
/// they are.
void prepare_program();
/// The machine's memory, or less if a resource limit says so.
std::size_t usable_memory();
/// Keeps freed memory for the next allocation, where the system would otherwise take it back.
void keep_freed_memory();
void prefer_huge_pages(void* memory, std::size_t bytes);
/// Unlike `std::lgamma`, it writes no global variable.
double log_gamma(double value);

}  // namespace interlin::system
