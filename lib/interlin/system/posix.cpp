// What Linux and macOS share.
#ifndef _WIN32

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "interlin/system/system.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS has no other.

namespace interlin::system {
namespace {

using FileStatus = struct stat;

template <class Call>
auto uninterrupted(Call call) {
  for (;;) {
    const auto result = call();
    if (result >= 0 || errno != EINTR) return result;
  }
}

std::optional<FileIdentity> identity_in(int result, const FileStatus& status) {
  if (result != 0) return std::nullopt;
  return FileIdentity{S_ISREG(status.st_mode), static_cast<std::uint64_t>(status.st_dev),
                      status.st_ino};
}

}  // namespace

int open(const std::string& path, Opening opening) {
  const bool is_private = opening == Opening::create_private;
  int flags = opening == Opening::read ? O_RDONLY : O_WRONLY;
  if (is_private) flags = O_RDWR;
  if (is_private || opening == Opening::create) flags |= O_CREAT | O_EXCL;
  return ::open(path.c_str(), flags | O_CLOEXEC, is_private ? 0600 : 0666);
}

int duplicate(int file) { return ::fcntl(file, F_DUPFD_CLOEXEC, 0); }
void close(int file) { ::close(file); }

std::ptrdiff_t read(int file, std::span<char> buffer) {
  return uninterrupted([&] { return ::read(file, buffer.data(), buffer.size()); });
}
std::ptrdiff_t read_at(int file, std::size_t offset, std::span<char> buffer) {
  return uninterrupted([&] { return ::pread(file, buffer.data(), buffer.size(), offset); });
}
std::ptrdiff_t write(int file, std::string_view bytes) {
  return uninterrupted([&] { return ::write(file, bytes.data(), bytes.size()); });
}

void rewind(int file) { ::lseek(file, 0, SEEK_SET); }
bool would_block(int file) {
  pollfd request{.fd = file, .events = POLLIN, .revents = 0};
  return ::poll(&request, 1, 0) == 0;
}
bool is_terminal(int file) { return ::isatty(file) != 0; }
bool may_read(const std::string& path) { return ::access(path.c_str(), R_OK) == 0; }
bool may_write(const std::string& path) { return ::access(path.c_str(), W_OK) == 0; }

/// Only root may give a file away, but anyone may keep it in a group of theirs. Where even that
/// fails, the new group must not get the old one's rights.
void inherit_access(int file, const std::string& path) {
  FileStatus old{};
  if (::stat(path.c_str(), &old) != 0) return;
  const bool has_group = ::fchown(file, old.st_uid, old.st_gid) == 0 ||
                         ::fchown(file, static_cast<uid_t>(-1), old.st_gid) == 0;
  ::fchmod(file, old.st_mode & (has_group ? ALLPERMS : ALLPERMS & ~S_IRWXG));
}

std::optional<FileIdentity> identity_of(int file) {
  FileStatus status{};
  return identity_in(::fstat(file, &status), status);
}
std::optional<FileIdentity> identity_of(const std::string& path) {
  FileStatus status{};
  return identity_in(::stat(path.c_str(), &status), status);
}

std::string null_device() { return "/dev/null"; }
std::string usual_temporary_folder() { return "/var/tmp"; }
std::string usual_cache_folder() {
  const char* home = std::getenv("HOME");
  return home == nullptr || *home == '\0' ? "" : std::string(home) + "/.cache";
}

std::optional<Process> start(std::span<const std::string> command,
                             std::span<const int, 3> streams) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(),
                         [](const std::string& each) { return const_cast<char*>(each.c_str()); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const Stream stream : {standard_input, standard_output, standard_error})
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  pid_t process = 0;
  const int error =
      ::posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? std::optional<Process>(process) : std::nullopt;
}

void kill(Process process) { ::kill(static_cast<pid_t>(process), SIGKILL); }

bool wait(Process process) {
  int status = 0;
  uninterrupted([&] { return ::waitpid(static_cast<pid_t>(process), &status, 0); });
  return status == 0;
}

void prepare_program() { std::signal(SIGXFSZ, SIG_IGN); }

std::size_t usable_memory() {
  const std::size_t bytes = ::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE);
  rlimit limit{};
  return ::getrlimit(RLIMIT_AS, &limit) == 0 ? std::min<std::size_t>(bytes, limit.rlim_cur) : bytes;
}

}  // namespace interlin::system

#endif
