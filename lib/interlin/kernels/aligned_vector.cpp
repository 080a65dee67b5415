#include "interlin/kernels/aligned_vector.hpp"

#include <new>

#include "interlin/system/system.hpp"

namespace interlin::kernels {
namespace {

constexpr std::size_t huge_page = 2 << 20;

std::align_val_t alignment_for(std::size_t bytes) {
  return std::align_val_t{bytes < huge_page ? vector_bytes : huge_page};
}

}  // namespace

void* allocate_aligned(std::size_t bytes) {
  void* const memory = ::operator new(bytes, alignment_for(bytes));
  if (bytes >= huge_page) system::prefer_huge_pages(memory, bytes / huge_page * huge_page);
  return memory;
}

void free_aligned(void* memory, std::size_t bytes) {
  ::operator delete(memory, alignment_for(bytes));
}

}  // namespace interlin::kernels
