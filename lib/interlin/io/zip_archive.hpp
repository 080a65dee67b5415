#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "interlin/io/byte_source.hpp"

struct zip;

namespace interlin::io {

/// The files in a ZIP archive that lies in memory. Every failure is an Error.
class ZipArchive {
 public:
  /// `bytes` must outlive it, and `name` is what errors call it.
  ZipArchive(std::string_view bytes, std::string name, std::size_t most_file_bytes);

  bool has(const std::string& path) const;
  /// Refuses a file that unpacks to more than the limit. The archive must outlive the source.
  std::unique_ptr<ByteSource> open(const std::string& path) const;

 private:
  std::string name_;
  std::size_t most_file_bytes_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace interlin::io
