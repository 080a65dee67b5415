#pragma once

#include <cstddef>
#include <vector>

namespace interlin::kernels {

/// The size of a cache line, and of the widest vector register.
inline constexpr std::size_t vector_bytes = 64;

/// The least width of at least `count` numbers that fills whole registers. The kernels take any
/// width, and are fastest on these.
template <class Number>
constexpr std::size_t padded(std::size_t count) {
  constexpr std::size_t lanes = vector_bytes / sizeof(Number);
  return (count + lanes - 1) / lanes * lanes;
}

/// Memory that starts on a cache line. A large block lies in huge pages if the system has them,
/// which makes scattered reads cheaper.
void* allocate_aligned(std::size_t bytes);
void free_aligned(void* memory, std::size_t bytes);

template <class T>
struct AlignedAllocator {
  using value_type = T;

  AlignedAllocator() = default;
  template <class U>
  explicit AlignedAllocator(const AlignedAllocator<U>& /*other*/) {}

  T* allocate(std::size_t count) { return static_cast<T*>(allocate_aligned(count * sizeof(T))); }
  void deallocate(T* memory, std::size_t count) { free_aligned(memory, count * sizeof(T)); }
  bool operator==(const AlignedAllocator&) const = default;
};

template <class T>
using AlignedVector = std::vector<T, AlignedAllocator<T>>;

/// Makes room for `size` elements. Buffers that only grow are not cleared again at every use.
template <class Vector>
void grow_to(Vector& buffer, std::size_t size) {
  if (buffer.size() < size) buffer.resize(size);
}

/// The same for a large buffer whose contents may go: growing would copy them, and might double the
/// room.
template <class Vector>
void make_room(Vector& buffer, std::size_t size) {
  if (buffer.size() >= size) return;
  buffer = Vector();
  buffer.resize(size + size / 32);
}

}  // namespace interlin::kernels
