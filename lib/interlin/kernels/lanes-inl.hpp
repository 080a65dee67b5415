// Highway compiles this once for each instruction set, so the guard toggles.
#if defined(INTERLIN_KERNELS_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef INTERLIN_KERNELS_LANES_INL
#undef INTERLIN_KERNELS_LANES_INL
#else
#define INTERLIN_KERNELS_LANES_INL
#endif

#include <array>
#include <cstddef>
#include <cstdint>

#include <hwy/highway.h>

#include "interlin/kernels/block-inl.hpp"

// Sequences side by side, one in each lane. A row holds place `p` of lane `l` at `p * lanes + l`. A
// sequence that is `Alone` has one lane, and a vector then holds neighbouring places. One kernel
// serves both, and gives a sequence the same bits either way.

HWY_BEFORE_NAMESPACE();
namespace interlin::kernels::HWY_NAMESPACE::lanes {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = Block<float>::Tag;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
inline constexpr FloatTag d;
inline constexpr IntTag di;
inline constexpr std::ptrdiff_t width = Block<float>::lanes;

template <bool Alone>
inline constexpr std::ptrdiff_t count = Alone ? 1 : width;

HWY_INLINE Floats load(const float* values) { return hn::LoadU(d, values); }
HWY_INLINE Ints load(const std::int32_t* values) { return hn::LoadU(di, values); }
HWY_INLINE void store(Floats vector, float* values) { hn::StoreU(vector, d, values); }
HWY_INLINE void store(Ints vector, std::int32_t* values) { hn::StoreU(vector, di, values); }
HWY_INLINE Floats all(float value) { return hn::Set(d, value); }
HWY_INLINE Ints all(std::int32_t value) { return hn::Set(di, value); }
HWY_INLINE hn::Mask<FloatTag> below(Ints low, Ints high) {
  return hn::RebindMask(d, hn::Lt(low, high));
}

HWY_INLINE Ints lane_numbers() {
  // Highway's Iota goes through the stack, and is slow unless the compiler sees through that.
  static constexpr std::array<std::int32_t, 16> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                        8, 9, 10, 11, 12, 13, 14, 15};
  return load(numbers.data());
}

/// The places of the vector that starts at `index` of a row.
template <bool Alone>
HWY_INLINE Ints places_at(std::ptrdiff_t index) {
  const Ints first = all(static_cast<std::int32_t>(index / count<Alone>));
  return Alone ? hn::Add(first, lane_numbers()) : first;
}

/// These two move one value for each sequence.
template <bool Alone, class Number>
HWY_INLINE auto each(const Number* values) {
  return Alone ? all(*values) : load(values);
}
template <bool Alone, class Vector, class Number>
HWY_INLINE void put_each(Vector vector, Number* values) {
  if constexpr (Alone) {
    *values = hn::GetLane(vector);
  } else {
    store(vector, values);
  }
}

/// These two finish what was gathered along a row. Neither depends on the order of the places.
template <bool Alone>
HWY_INLINE Floats greatest(Floats gathered) {
  return Alone ? hn::MaxOfLanes(d, gathered) : gathered;
}
template <bool Alone>
HWY_INLINE Ints total(Ints gathered) {
  return Alone ? hn::SumOfLanes(di, gathered) : gathered;
}

/// Adds a row's places in their order.
template <bool Alone>
HWY_INLINE Floats sum_of(const float* row, std::ptrdiff_t places) {
  if constexpr (Alone) {
    float sum = 0;
    for (std::ptrdiff_t place = 0; place < places; ++place) sum += row[place];
    return all(sum);
  } else {
    Floats sum = hn::Zero(d);
    for (std::ptrdiff_t place = 0; place < places; ++place)
      sum = hn::Add(sum, load(row + place * width));
    return sum;
  }
}

/// Exchanges the lanes of `width` vectors for the vectors.
HWY_INLINE void transpose([[maybe_unused]] Floats* vectors) {
#if HWY_TARGET != HWY_SCALAR
  HWY_UNROLL(4)
  for (std::ptrdiff_t done = 1; done < width; done *= 2) {
    Registers<FloatTag, width> dealt;
    HWY_UNROLL(8)
    for (std::ptrdiff_t pair = 0; pair < width / 2; ++pair) {
      dealt[pair] = hn::ConcatEven(d, vectors[2 * pair + 1], vectors[2 * pair]);
      dealt[width / 2 + pair] = hn::ConcatOdd(d, vectors[2 * pair + 1], vectors[2 * pair]);
    }
    HWY_UNROLL(16)
    for (std::ptrdiff_t index = 0; index < width; ++index) vectors[index] = dealt[index];
  }
#endif
}

/// Turns a row of `Size` numbers for each lane into a vector for each column. `part(lane, column)`
/// gives a lane's numbers from that column on.
template <std::ptrdiff_t Size, class Part>
HWY_INLINE void columns_of(Part part, Floats* columns) {
  for (std::ptrdiff_t column = 0; column < Size; column += width) {
    HWY_UNROLL(16)
    for (std::ptrdiff_t lane = 0; lane < width; ++lane) columns[column + lane] = part(lane, column);
    transpose(columns + column);
  }
}

}  // namespace interlin::kernels::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();

#endif
