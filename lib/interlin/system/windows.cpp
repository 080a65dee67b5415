// Paths are in the process's code page, which a program's manifest can make UTF-8.
#ifdef _WIN32

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cmath>
#include <cstdlib>

#define NOMINMAX
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "interlin/system/system.hpp"

namespace interlin::system {
namespace {

HANDLE handle_of(int file) { return reinterpret_cast<HANDLE>(_get_osfhandle(file)); }

/// Shared in every way, so that an open file can be renamed and removed.
HANDLE open_handle(const std::string& path, DWORD access, DWORD disposition) {
  return CreateFileA(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                     nullptr, disposition, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

int failure() {
  const DWORD error = GetLastError();
  const bool is_missing = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
  errno = is_missing ? ENOENT : error == ERROR_FILE_EXISTS ? EEXIST : EACCES;
  return -1;
}

unsigned at_once(std::size_t bytes) { return std::min<std::size_t>(bytes, INT_MAX); }

std::optional<FileIdentity> identity_in(HANDLE handle) {
  if (handle == INVALID_HANDLE_VALUE) return std::nullopt;
  BY_HANDLE_FILE_INFORMATION file{};
  const bool is_regular = GetFileType(handle) == FILE_TYPE_DISK &&
                          GetFileInformationByHandle(handle, &file) &&
                          (file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
  return FileIdentity{is_regular, file.dwVolumeSerialNumber,
                      std::uint64_t{file.nFileIndexHigh} << 32 | file.nFileIndexLow};
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

int open(const std::string& path, Opening opening) {
  DWORD access = opening == Opening::read ? GENERIC_READ : GENERIC_WRITE;
  if (opening == Opening::create_private) access |= GENERIC_READ;
  const bool is_new = opening == Opening::create || opening == Opening::create_private;
  const HANDLE handle = open_handle(path, access, is_new ? CREATE_NEW : OPEN_EXISTING);
  if (handle == INVALID_HANDLE_VALUE) return failure();
  return _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY | _O_NOINHERIT);
}

int open_unnamed(const std::string& /*folder*/) { return -1; }
bool give_name(int /*unnamed*/, const std::string& /*path*/) { return false; }
int duplicate(int file) { return _dup(file); }
void close(int file) { _close(file); }

std::ptrdiff_t read(int file, std::span<char> buffer) {
  return _read(file, buffer.data(), at_once(buffer.size()));
}
std::ptrdiff_t read_at(int file, std::size_t offset, std::span<char> buffer) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  DWORD count = 0;
  if (ReadFile(handle_of(file), buffer.data(), at_once(buffer.size()), &count, &place))
    return count;
  return GetLastError() == ERROR_HANDLE_EOF ? 0 : failure();
}
std::ptrdiff_t write(int file, std::string_view bytes) {
  return _write(file, bytes.data(), at_once(bytes.size()));
}

void rewind(int file) { _lseeki64(file, 0, SEEK_SET); }
bool would_block(int file) {
  DWORD waiting = 0;
  return is_terminal(file) ||
         (PeekNamedPipe(handle_of(file), nullptr, 0, nullptr, &waiting, nullptr) && waiting == 0);
}
bool is_terminal(int file) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(file), &mode);
}
bool synchronise(int file) { return _commit(file) == 0; }
bool may_read(const std::string& path) { return _access(path.c_str(), R_OK) == 0; }
bool may_write(const std::string& path) { return _access(path.c_str(), W_OK) == 0; }
/// A new file has the access rights of its folder.
void inherit_access(int /*file*/, const std::string& /*path*/) {}

std::optional<FileIdentity> identity_of(int file) { return identity_in(handle_of(file)); }
std::optional<FileIdentity> identity_of(const std::string& path) {
  const HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
  const std::optional<FileIdentity> identity = identity_in(handle);
  if (identity) CloseHandle(handle);
  return identity;
}

std::string null_device() { return "NUL"; }
std::string usual_temporary_folder() { return variable("TEMP"); }
std::string usual_cache_folder() { return variable("LOCALAPPDATA"); }

Pipe make_pipe() {
  std::array<int, 2> ends{};
  return _pipe(ends.data(), 1 << 16, _O_BINARY | _O_NOINHERIT) == 0 ? Pipe{ends[0], ends[1]}
                                                                    : Pipe{};
}

/// No argument may hold a quotation mark, or end in a backslash.
std::optional<Process> start(std::span<const std::string> command,
                             std::span<const int, 3> streams) {
  std::string line;
  for (const std::string& argument : command) line += '"' + argument + "\" ";
  for (const int stream : streams)
    SetHandleInformation(handle_of(stream), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  STARTUPINFOA setting{};
  setting.cb = sizeof setting;
  setting.dwFlags = STARTF_USESTDHANDLES;
  setting.hStdInput = handle_of(streams[standard_input]);
  setting.hStdOutput = handle_of(streams[standard_output]);
  setting.hStdError = handle_of(streams[standard_error]);
  PROCESS_INFORMATION started{};
  if (!CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &setting,
                      &started))
    return std::nullopt;
  CloseHandle(started.hThread);
  return reinterpret_cast<Process>(started.hProcess);
}

void limit_cpu_time(Process process, std::size_t seconds) {
  JOBOBJECT_BASIC_LIMIT_INFORMATION limit{};
  limit.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_TIME;
  limit.PerProcessUserTimeLimit.QuadPart = seconds * 10'000'000;
  const HANDLE job = CreateJobObjectA(nullptr, nullptr);
  SetInformationJobObject(job, JobObjectBasicLimitInformation, &limit, sizeof limit);
  AssignProcessToJobObject(job, reinterpret_cast<HANDLE>(process));
  CloseHandle(job);
}

void kill(Process process) { TerminateProcess(reinterpret_cast<HANDLE>(process), 1); }

bool wait(Process process) {
  const auto handle = reinterpret_cast<HANDLE>(process);
  DWORD status = 1;
  WaitForSingleObject(handle, INFINITE);
  GetExitCodeProcess(handle, &status);
  CloseHandle(handle);
  return status == 0;
}

void* curl_function(const char* name) {
  static const HMODULE library =
      LoadLibraryExA("libcurl.dll", nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  return library == nullptr ? nullptr : reinterpret_cast<void*>(GetProcAddress(library, name));
}

void prepare_program() {
  for (const Stream stream : {standard_input, standard_output}) _setmode(stream, _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
}

std::size_t usable_memory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return status.ullTotalPhys;
}

void keep_freed_memory() {}
void prefer_huge_pages(void* /*memory*/, std::size_t /*bytes*/) {}
double log_gamma(double value) { return std::lgamma(value); }

}  // namespace interlin::system

#endif
