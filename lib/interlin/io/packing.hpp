#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "interlin/error.hpp"

// Arrays to and from plain bytes, for data that lives no longer than the job: a spool's blocks and
// messages between ranks. The calls are those of a model file's writer and reader.

namespace interlin::io {

struct Packer {
  /// Appends strings, vectors or spans of flat values.
  template <class... Arrays>
  void write(const Arrays&... arrays) {
    (append(std::as_bytes(std::span(arrays))), ...);
  }

  std::string bytes;

 private:
  void append(std::span<const std::byte> array) {
    const std::size_t size = array.size();
    bytes.append(reinterpret_cast<const char*>(&size), sizeof size);
    bytes.append(reinterpret_cast<const char*>(array.data()), size);
  }
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : bytes_(bytes) {}

  /// Reads what `Packer::write` wrote, in the same order. Past the end, arrays are empty.
  template <class... Arrays>
  void read(Arrays&... arrays) {
    (read_array(arrays), ...);
  }

  static void require(bool condition, std::string_view what) {
    if (!condition) throw Error("temporary data is damaged: " + std::string(what));
  }

 private:
  template <class Array>
  void read_array(Array& array) {
    std::size_t size = 0;
    take(&size, sizeof size);
    array.resize(size / sizeof(array[0]));
    take(array.data(), size);
  }
  void take(void* destination, std::size_t size) {
    bytes_.remove_prefix(bytes_.copy(static_cast<char*>(destination), size));
  }

  std::string_view bytes_;
};

/// One array on its own.
template <class Array>
std::string pack(const Array& array) {
  Packer packer;
  packer.write(array);
  return std::move(packer.bytes);
}

template <class Value>
std::vector<Value> unpack(std::string_view bytes) {
  std::vector<Value> array;
  Unpacker(bytes).read(array);
  return array;
}

}  // namespace interlin::io
