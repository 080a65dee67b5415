#include "interlin/io/byte_source.hpp"

#include <algorithm>
#include <vector>

#include <zstd.h>
#include <zstd_errors.h>

#include <boost/iostreams/concepts.hpp>
#include <boost/iostreams/filter/bzip2.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filter/lzma.hpp>
#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/descriptor.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/system/system.hpp"

namespace interlin::io {
namespace {

constexpr int stream_buffer_size = 1 << 16;

[[noreturn]] void fail_damaged(const std::string& path) {
  throw Error(
      fmt::format("{}: the archive is truncated, damaged or not compressed as its extension says; "
                  "get a whole copy, or rename it",
                  path));
}

class MemorySource : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : unread_(bytes) {}

  std::size_t read(char* buffer, std::size_t size) override {
    const std::size_t count = unread_.copy(buffer, size);
    unread_.remove_prefix(count);
    return count;
  }

 private:
  std::string_view unread_;
};

class FileSource : public ByteSource {
 public:
  explicit FileSource(const std::string& path)
      : file_(path == standard_stream ? system::duplicate(system::standard_input)
                                      : system::open(path, system::Opening::read),
              input_name(path)) {}

  std::size_t read(char* buffer, std::size_t size) override { return file_.read(buffer, size); }
  bool would_block() const override { return file_.would_block(); }

 private:
  Descriptor file_;
};

template <class Filter>
class FilteredSource : public ByteSource {
 public:
  FilteredSource(const std::string& path, const Filter& filter)
      : path_(path), device_{{}, FileSource(path)}, filter_(filter) {}

  std::size_t read(char* buffer, std::size_t size) override {
    try {
      return std::max<std::streamsize>(filter_.read(device_, buffer, size), 0);
    } catch (const std::ios_base::failure&) {
      fail_damaged(path_);
    }
  }

 private:
  struct Device : boost::iostreams::source {
    std::streamsize read(char* buffer, std::streamsize size) {
      const std::streamsize count = file.read(buffer, size);
      return count > 0 ? count : -1;
    }
    FileSource file;
  };

  std::string path_;
  Device device_;
  Filter filter_;
};

/// Boost's zstd filter takes a truncated file for a whole one, so libzstd is called directly.
class ZstdSource : public ByteSource {
 public:
  explicit ZstdSource(const std::string& path) : path_(path), file_(path) {}

  std::size_t read(char* buffer, std::size_t size) override {
    ZSTD_outBuffer output{buffer, size, 0};
    while (output.pos == 0) {
      if (input_.pos == input_.size) {
        input_ = {block_.data(), file_.read(block_.data(), block_.size()), 0};
      }
      const bool at_end = input_.size == 0;
      if (at_end && frame_finished_) break;
      const std::size_t missing = ZSTD_decompressStream(context_.get(), &output, &input_);
      if (ZSTD_getErrorCode(missing) == ZSTD_error_frameParameter_windowTooLarge) {
        throw Error(path_ +
                    ": was compressed with --long, and needs up to 2 GiB to read; pipe it through "
                    "`zstd -dc --long=31`");
      }
      if (ZSTD_isError(missing) != 0 || (at_end && output.pos == 0)) fail_damaged(path_);
      frame_finished_ = missing == 0;
    }
    return output.pos;
  }

 private:
  std::string path_;
  FileSource file_;
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::vector<char> block_ = std::vector<char>(stream_buffer_size);
  ZSTD_inBuffer input_{};
  bool frame_finished_ = false;
};

template <class Filter>
std::unique_ptr<ByteSource> open_filtered(const std::string& path, const Filter& filter) {
  return std::make_unique<FilteredSource<Filter>>(path, filter);
}

}  // namespace

std::unique_ptr<ByteSource> open_bytes(const std::string& path) {
  namespace filters = boost::iostreams;
  switch (compression_of(path)) {
    case Compression::gzip:
      return open_filtered(
          path, filters::gzip_decompressor(filters::gzip::default_window_bits, stream_buffer_size));
    case Compression::bzip2:
      return open_filtered(path, filters::bzip2_decompressor(false, stream_buffer_size));
    case Compression::xz:
      return open_filtered(path, filters::lzma_decompressor(stream_buffer_size));
    case Compression::zstd:
      return std::make_unique<ZstdSource>(path);
    case Compression::none:
      break;
  }
  return std::make_unique<FileSource>(path);
}

std::string read_all(ByteSource& source, std::size_t most_bytes) {
  std::string bytes;
  std::vector<char> block(stream_buffer_size);
  while (bytes.size() <= most_bytes) {
    const std::size_t count = source.read(block.data(), block.size());
    if (count == 0) break;
    bytes.append(block.data(), count);
  }
  return bytes;
}

std::unique_ptr<ByteSource> open_memory(std::string_view bytes) {
  return std::make_unique<MemorySource>(bytes);
}

}  // namespace interlin::io
