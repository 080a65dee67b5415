// Highway compiles this once for each instruction set, so the guard toggles.
#if defined(INTERLIN_KERNELS_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef INTERLIN_KERNELS_BLOCK_INL
#undef INTERLIN_KERNELS_BLOCK_INL
#else
#define INTERLIN_KERNELS_BLOCK_INL
#endif

#include <cstddef>

#include <hwy/highway.h>

#include "interlin/kernels/aligned_vector.hpp"

HWY_BEFORE_NAMESPACE();
namespace interlin::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Covers [start, size) with calls of `visit(tag, index)`, on the widest vectors that fit.
template <class Number, class Visit>
HWY_INLINE void for_each_vector(std::size_t start, std::size_t size, Visit visit) {
  const hn::ScalableTag<Number> full;
  const hn::CappedTag<Number, 4> narrow;
  const hn::CappedTag<Number, 1> single;
  std::size_t j = start;
  for (; j + hn::Lanes(full) <= size; j += hn::Lanes(full)) visit(full, j);
  if (HWY_LIKELY(j == size)) return;
  for (; j + hn::Lanes(narrow) <= size; j += hn::Lanes(narrow)) visit(narrow, j);
  for (; j < size; ++j) visit(single, j);
}

/// A `std::array` is compiled outside the instruction set's scope, so for NEON it cannot make them.
template <class Tag, std::size_t Count>
using Registers = hn::Vec<Tag>[Count];  // NOLINT(modernize-avoid-c-arrays)

/// `vector_bytes` of numbers, in as many registers as that takes. Sums across a block are made in
/// one order whatever the width of a register, so they round alike on every processor.
template <class Number>
struct Block {
  static constexpr std::size_t size = vector_bytes / sizeof(Number);
  using Tag = hn::CappedTag<Number, size>;
  static constexpr std::size_t lanes = hn::MaxLanes(Tag());
  static constexpr std::size_t count = size / lanes;

  Registers<Tag, count> parts;

  // NOLINTNEXTLINE(modernize-use-equals-default): nor can an implicit constructor.
  HWY_INLINE Block() {}

  /// `vector_at(offset)` gives the register that starts `offset` numbers into the block.
  template <class VectorAt>
  static HWY_INLINE Block of(VectorAt vector_at) {
    Block block;
    for (std::size_t part = 0; part < count; ++part) {
      block.parts[part] = vector_at(part * lanes);
    }
    return block;
  }
  static HWY_INLINE Block zero() {
    return of([](std::size_t) HWY_ATTR { return hn::Zero(Tag()); });
  }

  template <class VectorAt>
  HWY_INLINE void add(VectorAt vector_at) {
    for (std::size_t part = 0; part < count; ++part) {
      parts[part] = hn::Add(parts[part], vector_at(part * lanes));
    }
  }

  HWY_INLINE void store(Number* out) const {
    for (std::size_t part = 0; part < count; ++part)
      hn::StoreU(parts[part], Tag(), out + part * lanes);
  }

  /// Adds the upper half to the lower, until one number is left.
  HWY_INLINE Number sum() const {
    Block copy = *this;
    auto& folded = copy.parts;
    for (std::size_t half = count / 2; half > 0; half /= 2) {
      for (std::size_t part = 0; part < half; ++part) {
        folded[part] = hn::Add(folded[part], folded[part + half]);
      }
    }
    return sum_lanes<Tag>(folded[0]);
  }

 private:
  template <class D>
  static HWY_INLINE Number sum_lanes(hn::Vec<D> v) {
#if HWY_TARGET != HWY_SCALAR
    if constexpr (hn::MaxLanes(D()) > 1) {
      const hn::Half<D> half;
      return sum_lanes<hn::Half<D>>(hn::Add(hn::LowerHalf(half, v), hn::UpperHalf(half, v)));
    }
#endif
    return hn::GetLane(v);
  }
};

}  // namespace interlin::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
