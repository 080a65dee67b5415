#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace interlin::io {

/// How a text was stored.
struct Encoding {
  std::string name = "UTF-8";
  /// By the file itself, in a byte-order mark or in its format's own way.
  bool is_declared = false;
  bool has_mark = false;
};

/// A stream of bytes that is read once, from start to end.
class ByteSource {
 public:
  virtual ~ByteSource() = default;

  /// Returns between 1 and `size` bytes, without waiting to fill the buffer, or 0 at the end.
  virtual std::size_t read(char* buffer, std::size_t size) = 0;

  /// Whether `read` would wait for another program to write.
  virtual bool would_block() const { return false; }

  /// For a source that gives text in UTF-8: what its file held.
  virtual Encoding encoding() const { return {}; }
};

/// Opens a file, or standard input for "-", and decompresses it as its extension says. A damaged
/// or truncated archive is an Error, at the latest in place of the end.
std::unique_ptr<ByteSource> open_bytes(const std::string& path);

/// All that is left of `source`, or else a little more than `most_bytes`.
std::string read_all(ByteSource& source, std::size_t most_bytes = SIZE_MAX);

/// Reads `bytes`, which must outlive the source.
std::unique_ptr<ByteSource> open_memory(std::string_view bytes);

}  // namespace interlin::io
