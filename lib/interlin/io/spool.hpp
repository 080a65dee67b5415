#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/descriptor.hpp"

namespace interlin::io {

/// Keeps blocks of bytes for later: in memory up to a bound, and past it in a file under TMPDIR.
/// That file has no name, so it is gone however the process ends.
class Spool {
 public:
  explicit Spool(std::size_t memory_bytes) : memory_left_(memory_bytes) {}

  void add(std::string_view block);
  std::size_t size() const { return held_.size() + file_starts_.size() - 1; }

  /// Block `index`, which `buffer` may be used to hold. Many threads may read at once.
  std::string_view read(std::size_t index, std::string& buffer) const;

 private:
  std::size_t memory_left_;
  std::vector<std::string> held_;  // The first blocks.
  std::unique_ptr<TemporaryFile> file_;
  std::vector<std::size_t> file_starts_{0};
};

}  // namespace interlin::io
