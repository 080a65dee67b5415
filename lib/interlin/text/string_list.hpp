#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/error.hpp"

namespace interlin::text {

/// Many short strings, end to end in one array.
class StringList {
 public:
  void push_back(std::string_view string) {
    if (bytes_.size() + string.size() > std::numeric_limits<std::uint32_t>::max()) {
      throw Error("the words or sentences held at once pass the limit of 4 GiB; give less text");
    }
    bytes_ += string;
    starts_.push_back(bytes_.size());
  }

  void clear() {
    bytes_.clear();
    starts_.resize(1);
  }

  /// Valid until the next `push_back`.
  std::string_view operator[](std::size_t index) const {
    return {bytes_.data() + starts_[index], starts_[index + 1] - starts_[index]};
  }
  std::size_t size() const { return starts_.size() - 1; }
  std::size_t text_bytes() const { return bytes_.size(); }
  std::size_t memory_bytes() const {
    return bytes_.capacity() + starts_.capacity() * sizeof(starts_[0]);
  }

  template <class Writer>
  void save(Writer& writer) const {
    writer.write(bytes_, starts_);
  }
  template <class Reader>
  void load(Reader& reader) {
    reader.read(bytes_, starts_);
    reader.require(
        !starts_.empty() && std::ranges::is_sorted(starts_) && starts_.back() == bytes_.size(),
        "a list of words is out of shape");
  }

 private:
  std::string bytes_;
  std::vector<std::uint32_t> starts_{0};
};

}  // namespace interlin::text
