#include "interlin/io/output_file.hpp"

#include <filesystem>
#include <optional>
#include <random>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <boost/iostreams/device/back_inserter.hpp>
#include <boost/iostreams/filter/bzip2.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/lzma.hpp>
#include <boost/iostreams/filter/zstd.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>
#include <fmt/core.h>

#include "interlin/error.hpp"
#include "interlin/io/descriptor.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::io {
namespace {

namespace filters = boost::iostreams;
using FileStatus = struct stat;

constexpr std::size_t flush_size = 1 << 16;
constexpr mode_t default_permissions = 0666;

std::optional<FileStatus> status_of(const std::string& path, int stream) {
  FileStatus status{};
  const int result =
      path == standard_stream ? ::fstat(stream, &status) : ::stat(path.c_str(), &status);
  return result == 0 ? std::optional(status) : std::nullopt;
}

bool same_regular_file(const std::optional<FileStatus>& a, const std::optional<FileStatus>& b) {
  return a && b && S_ISREG(a->st_mode) && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/// The path that a symbolic link leads to, so that replacing the file keeps the link.
std::filesystem::path resolved(const std::string& path) {
  constexpr int most_links = 40;
  std::error_code error;
  std::filesystem::path target = std::filesystem::absolute(path);
  // The last link may lead to a file that is not there yet.
  for (int link = 0; link < most_links && std::filesystem::is_symlink(target, error); ++link) {
    target = target.parent_path() / std::filesystem::read_symlink(target, error);
  }
  const auto real = std::filesystem::weakly_canonical(target, error);
  return error ? std::filesystem::path(path) : real;
}

void push_compressor(filters::filtering_ostreambuf& chain, Compression compression) {
  if (compression == Compression::gzip) chain.push(filters::gzip_compressor());
  if (compression == Compression::bzip2) chain.push(filters::bzip2_compressor());
  if (compression == Compression::xz) chain.push(filters::lzma_compressor());
  if (compression == Compression::zstd) chain.push(filters::zstd_compressor());
}

/// Only root may give a file away, but anyone may keep it in a group of theirs. Where even that
/// fails, the new group must not get the old one's rights.
void inherit_access(int file, const FileStatus& old) {
  const bool has_group = ::fchown(file, old.st_uid, old.st_gid) == 0 ||
                         ::fchown(file, static_cast<uid_t>(-1), old.st_gid) == 0;
  ::fchmod(file, old.st_mode & (has_group ? ALLPERMS : ALLPERMS & ~S_IRWXG));
}

/// Where the bytes go until the commit: the stream itself, or a draft beside the file.
class Destination {
 public:
  explicit Destination(const std::string& path)
      : file_(open(path), path == standard_stream ? "standard output" : path) {}
  ~Destination() {
    if (draft_is_named_) ::unlink(draft_.c_str());
  }

  void write(std::string_view bytes) const { file_.write(bytes); }

  /// Some file systems report a full disk only here.
  void synchronise() const {
    if (!draft_.empty() && ::fdatasync(file_.number()) != 0) file_.fail("write");
  }

  void commit() {
    if (draft_.empty()) return;
    if (!draft_is_named_) {
      const std::string handle = fmt::format("/proc/self/fd/{}", file_.number());
      if (::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
        file_.fail("write");
      }
      draft_is_named_ = true;
    }
    if (::rename(draft_.c_str(), final_.c_str()) != 0) file_.fail("write");
    draft_is_named_ = false;
  }

 private:
  int open(const std::string& path) {
    const auto old = status_of(path, STDOUT_FILENO);
    if (path == standard_stream || same_regular_file(old, status_of("-", STDOUT_FILENO))) {
      return ::dup(STDOUT_FILENO);
    }
    if (old && !S_ISREG(old->st_mode)) return ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (old && ::access(path.c_str(), W_OK) != 0) return -1;

    final_ = resolved(path);
    draft_ = final_.parent_path() / fmt::format(".interlin-{:08x}", std::random_device()());
    const int number = open_draft();
    if (old && number >= 0) inherit_access(number, *old);
    return number;
  }

  /// A draft without a name vanishes however the process ends. NFS, for one, has no such files.
  int open_draft() {
    constexpr int flags = O_WRONLY | O_CLOEXEC;
    if (::access("/proc/self/fd", F_OK) == 0) {
      const int unnamed =
          ::open(draft_.parent_path().c_str(), flags | O_TMPFILE, default_permissions);
      if (unnamed >= 0) return unnamed;
    }
    const int named = ::open(draft_.c_str(), flags | O_CREAT | O_EXCL, default_permissions);
    draft_is_named_ = named >= 0;
    return named;
  }

  std::filesystem::path final_;
  std::filesystem::path draft_;  // Empty for a stream.
  bool draft_is_named_ = false;
  Descriptor file_;
};

/// Throws if `output` is one of the `inputs` or of the `earlier` outputs, under whatever name.
void require_distinct(const std::string& output, std::span<const std::string> inputs,
                      std::span<const std::string> earlier = {}) {
  const auto status = status_of(output, STDOUT_FILENO);
  for (const std::string& input : inputs) {
    if (same_regular_file(status, status_of(input, STDIN_FILENO))) {
      throw Error(fmt::format("{}: the output would overwrite this input; choose another name",
                              input_name(input)));
    }
  }
  for (const std::string& other : earlier) {
    const bool same_name = resolved(other) == resolved(output);
    if ((same_name && (!status || output == standard_stream)) ||
        same_regular_file(status, status_of(other, STDOUT_FILENO))) {
      throw Error(fmt::format("{}: two outputs would go to this file; name another", output));
    }
  }
}

}  // namespace

struct OutputFile::State {
  explicit State(const std::string& path) : destination(path) {}

  Destination destination;
  std::string pending;
  filters::filtering_ostreambuf compressor;  // Appends to `pending`; empty for plain output.
  bool finished = false;
};

OutputFile::OutputFile(const std::string& path, std::span<const std::string> inputs) {
  require_distinct(path, inputs);
  state_ = std::make_unique<State>(path);
  push_compressor(state_->compressor, compression_of(path));
  if (!state_->compressor.empty()) state_->compressor.push(filters::back_inserter(state_->pending));
}

OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes) {
  for (std::size_t start = 0; start < bytes.size(); start += flush_size) {
    const std::string_view block = bytes.substr(start, flush_size);
    if (state_->compressor.empty()) {
      state_->pending += block;
    } else {
      state_->compressor.sputn(block.data(), block.size());
    }
    if (state_->pending.size() >= flush_size) flush();
  }
}

void OutputFile::flush() {
  state_->destination.write(state_->pending);
  state_->pending.clear();
}

void OutputFile::finish() {
  if (state_->finished) return;
  state_->compressor.reset();
  flush();
  state_->destination.synchronise();
  state_->finished = true;
}

void OutputFile::commit() {
  finish();
  state_->destination.commit();
}

void write_file(const std::string& path, std::string_view bytes) {
  write_file(path, [&](const Sink& sink) { sink(bytes); });
}

void write_file(const std::string& path, const std::function<void(const Sink&)>& write,
                std::span<const std::string> inputs) {
  OutputFile file(path, inputs);
  write([&](std::string_view bytes) { file.write(bytes); });
  file.commit();
}

OutputFile& OutputSet::open(const std::string& path) {
  reserve(path);
  return *files_.emplace_back(std::make_unique<OutputFile>(path));
}

void OutputSet::reserve(const std::string& path) {
  require_distinct(path, inputs_, paths_);
  paths_.push_back(path);
}

void OutputSet::commit() {
  for (const auto& file : files_) file->finish();
  for (const auto& file : files_) file->commit();
}

}  // namespace interlin::io
