#include <cstdlib>
#include <memory>
#include <new>

#include <doctest/doctest.h>

#include "interlin/discrete/model.hpp"
#include "interlin/hmm/backward.hpp"
#include "interlin/hmm/exact.hpp"
#include "tests/hmm/random_models.hpp"

namespace {

thread_local std::size_t allocations = 0;

void* counted(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  ++allocations;
  return memory;
}

}  // namespace

// These replace the allocator of the whole test program.
void* operator new(std::size_t size) { return counted(std::malloc(size + 1)); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size + 1);
}
// Windows has no `aligned_alloc`. What `malloc` gave is kept just before the aligned memory.
void* operator new(std::size_t size, std::align_val_t alignment) {
  const auto unit = static_cast<std::size_t>(alignment);
  std::size_t room = size + unit;
  void* const whole = counted(std::malloc(room + sizeof(void*)));
  void* aligned = static_cast<char*>(whole) + sizeof(void*);
  std::align(unit, size, aligned, room);
  static_cast<void**>(aligned)[-1] = whole;
  return aligned;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  if (memory != nullptr) std::free(static_cast<void**>(memory)[-1]);
}
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t alignment) noexcept {
  operator delete(memory, alignment);
}

namespace interlin::testing {

TEST_CASE("nothing is allocated once a workspace has seen the longest sequence") {
  for (const discrete::Kind kind : all_kinds) {
    const discrete::Model model = random_model(kind, 5, 1);
    std::vector<double> totals(model.count_size());
    std::span<double> counts = totals;
    hmm::ExactWorkspace workspace;
    const auto allocations_for = [&](std::size_t length) {
      discrete::Sequence sequence = discrete::Sampler(model, length).sample(length);
      if (!sequence.labels.empty()) sequence.labels.back() = discrete::unlabelled;
      const std::size_t before = allocations;
      const auto trellis = model.trellis(sequence);
      hmm::backward(trellis, workspace);
      hmm::viterbi(trellis, workspace);
      hmm::count_posteriors(trellis, workspace, counts);
      hmm::count_posteriors(hmm::Widened(trellis, workspace.buffers), workspace.wide, counts);
      return allocations - before;
    };
    CHECK(allocations_for(50) > 0);
    for (const std::size_t length : {1, 20, 50}) CHECK(allocations_for(length) == 0);
  }
}

}  // namespace interlin::testing
