#include "interlin/io/output_file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <optional>

#include <boost/iostreams/device/back_inserter.hpp>
#include <boost/iostreams/filter/bzip2.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/lzma.hpp>
#include <boost/iostreams/filter/zstd.hpp>
#include <boost/iostreams/filtering_streambuf.hpp>
#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/descriptor.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/system/system.hpp"

namespace interlin::io {
namespace {

namespace filters = boost::iostreams;
using FileStatus = system::FileIdentity;

constexpr std::size_t flush_size = 1 << 16;

std::optional<FileStatus> status_of(const std::string& path, system::Stream stream) {
  return path == standard_stream ? system::identity_of(stream) : system::identity_of(path);
}

bool same_regular_file(const std::optional<FileStatus>& a, const std::optional<FileStatus>& b) {
  return a && a->is_regular && a == b;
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

/// Where the bytes go until the commit: the stream itself, or a draft beside the file.
class Destination {
 public:
  explicit Destination(const std::string& path) : file_(open(path), output_name(path)) {}
  ~Destination() {
    if (draft_is_named_) std::remove(draft_.c_str());
  }

  void write(std::string_view bytes) const { file_.write(bytes); }

  /// Some file systems report a full disk only here.
  void synchronise() const {
    if (!draft_.empty() && !system::synchronise(file_.number())) file_.fail("write");
  }

  void commit() {
    if (draft_.empty()) return;
    if (!draft_is_named_ && !system::give_name(file_.number(), draft_)) file_.fail("write");
    draft_is_named_ = true;
    std::error_code error;
    std::filesystem::rename(draft_, final_, error);
    errno = error.default_error_condition().value();
    if (error) file_.fail("write");
    draft_is_named_ = false;
  }

 private:
  int open(const std::string& path) {
    const auto old = status_of(path, system::standard_output);
    if (path == standard_stream ||
        same_regular_file(old, status_of("-", system::standard_output))) {
      return system::duplicate(system::standard_output);
    }
    if (old && !old->is_regular) return system::open(path, system::Opening::write);
    if (old && !system::may_write(path)) return -1;

    final_ = resolved(path);
    draft_ = (final_.parent_path() / ('.' + unique_name())).string();
    // A draft without a name vanishes however the process ends. NFS, for one, has no such files.
    int number = system::open_unnamed(final_.parent_path().string());
    if (number < 0) {
      number = system::open(draft_, system::Opening::create);
      draft_is_named_ = number >= 0;
    }
    if (old && number >= 0) system::inherit_access(number, path);
    return number;
  }

  std::filesystem::path final_;
  std::string draft_;  // Empty for a stream.
  bool draft_is_named_ = false;
  Descriptor file_;
};

/// Throws if `output` is one of the `inputs` or of the `earlier` outputs, under whatever name.
void require_distinct(const std::string& output, std::span<const std::string> inputs,
                      std::span<const std::string> earlier = {}) {
  const auto status = status_of(output, system::standard_output);
  for (const std::string& input : inputs) {
    if (same_regular_file(status, status_of(input, system::standard_input))) {
      throw Error(fmt::format("{}: the output would overwrite this input; choose another name",
                              input_name(input)));
    }
  }
  for (const std::string& other : earlier) {
    const bool same_name = resolved(other) == resolved(output);
    if ((same_name && (!status || output == standard_stream)) ||
        same_regular_file(status, status_of(other, system::standard_output))) {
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
