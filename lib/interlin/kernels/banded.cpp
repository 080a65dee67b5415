#include "interlin/kernels/banded.hpp"

#include <array>
#include <cstdint>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interlin/kernels/banded.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace interlin::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::ptrdiff_t;
using Tag = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Tag>;

constexpr Tag d;
constexpr hn::RebindToSigned<Tag> indices;

// Highway's Iota goes through the stack, and is slow unless the compiler sees through that.
constexpr std::array<std::int32_t, 16> lane_numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                    8, 9, 10, 11, 12, 13, 14, 15};

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(d)); }

HWY_INLINE Vector spread_lane(Vector v, int lane) {
  return hn::TableLookupLanes(v, hn::IndicesFromVec(d, hn::Set(indices, lane)));
}

/// Gives each lane the value `offset` lanes further on, or 0 if there is none.
HWY_INLINE Vector slide(Vector v, int offset) {
  const auto from = hn::Add(hn::LoadU(indices, lane_numbers.data()), hn::Set(indices, offset));
  const auto inside = hn::And(from, hn::Set(indices, lanes() - 1));
  const auto moved = hn::TableLookupLanes(v, hn::IndicesFromVec(d, inside));
  return hn::IfThenElseZero(hn::RebindMask(d, hn::Eq(from, inside)), moved);
}

/// Adds to each lane all lanes before it (`Direction` 1) or after it (-1).
template <int Direction>
HWY_INLINE Vector running_sum(Vector v) {
  for (int shift = 1; shift < lanes(); shift *= 2) v = hn::Add(v, slide(v, -Direction * shift));
  return v;
}

/// Carries the band's scratch across its moves, or against them.
template <bool Forward, bool OneVector>
HWY_INLINE void cross(const Band& band, const float* factors, float* out) {
  const ptrdiff_t places = OneVector ? lanes() : band.places;
  const ptrdiff_t stride = places + band_margin;
  const float* const diagonals = band.diagonals;
  // A load that straddles two fresh stores must wait for them, which sliding avoids.
  const auto value = [in = band.scratch](ptrdiff_t place, int offset) HWY_ATTR {
    return OneVector ? slide(hn::LoadU(d, in), offset) : hn::LoadU(d, in + place + offset);
  };
  // For the lanes from `place` on, the weight of their move to or from the place `offset` away.
  const auto weight = [&](ptrdiff_t place, int offset) HWY_ATTR {
    const int k = band_reach + (Forward ? -offset : offset);
    const float* diagonal = diagonals + k * stride + place + (Forward ? offset : 0);
    return hn::Mul(hn::LoadU(d, diagonal), hn::Set(d, factors[k]));
  };
  // All that lies at least the band's reach before (1) or after (-1) these lanes.
  const auto far = [&]<int Direction>(ptrdiff_t place, Vector& carry) HWY_ATTR {
    constexpr int offset = -Direction * band_reach;
    Vector sum = value(place, offset);
    if (Forward) sum = hn::Mul(sum, weight(place, offset));
    sum = hn::Add(running_sum<Direction>(sum), carry);
    carry = spread_lane(sum, Direction > 0 ? lanes() - 1 : 0);
    return Forward ? sum : hn::Mul(sum, weight(place, offset));
  };

  Vector carry = hn::Zero(d);
  for (ptrdiff_t place = 0; place < places; place += lanes()) {
    Vector before = hn::Zero(d);
    Vector after = hn::Mul(value(place, 0), weight(place, 0));
    for (int offset = 1; offset < band_reach; ++offset) {
      before = hn::MulAdd(value(place, -offset), weight(place, -offset), before);
      after = hn::MulAdd(value(place, offset), weight(place, offset), after);
    }
    const Vector near = hn::Add(before, after);
    hn::StoreU(hn::Add(near, far.template operator()<1>(place, carry)), d, out + place);
  }
  carry = hn::Zero(d);
  for (ptrdiff_t place = places - lanes(); place >= 0; place -= lanes()) {
    const Vector rest = far.template operator()<-1>(place, carry);
    hn::StoreU(hn::Add(hn::LoadU(d, out + place), rest), d, out + place);
  }
}

template <bool Forward>
HWY_INLINE void cross(const Band& band, const float* factors, float* out) {
  if (band.places == hn::Lanes(d)) {
    cross<Forward, true>(band, factors, out);
  } else {
    cross<Forward, false>(band, factors, out);
  }
}

void forward(const Band& band, const float* factors, const float* in, float* out) {
  const std::size_t places = band.places;
  const Vector resting = hn::Set(d, factors[band_diagonals]);
  for (std::size_t place = 0; place < places; place += lanes()) {
    const Vector here = hn::Add(hn::LoadU(d, in + place), hn::LoadU(d, in + places + place));
    hn::StoreU(here, d, band.scratch + place);
    hn::StoreU(hn::Mul(here, resting), d, out + places + place);
  }
  cross<true>(band, factors, out);
}

void backward(const Band& band, const float* factors, const float* in, float* out) {
  const std::size_t places = band.places;
  for (std::size_t place = 0; place < places; place += lanes()) {
    hn::StoreU(hn::LoadU(d, in + place), d, band.scratch + place);
  }
  cross<false>(band, factors, out);
  const Vector resting = hn::Set(d, factors[band_diagonals]);
  for (std::size_t place = 0; place < places; place += lanes()) {
    const Vector sum =
        hn::MulAdd(hn::LoadU(d, in + places + place), resting, hn::LoadU(d, out + place));
    hn::StoreU(sum, d, out + place);
    hn::StoreU(sum, d, out + places + place);
  }
}

void discourage_revisits(const Band& band, float* posteriors, std::size_t steps, float strength) {
  const std::size_t places = band.places;
  float* const visits = band.scratch;
  float* const end = posteriors + 2 * places * steps;
  for (std::size_t place = 0; place < places; place += lanes()) {
    Vector sum = hn::Zero(d);
    for (const float* row = posteriors; row != end; row += 2 * places) {
      sum = hn::Add(sum, hn::LoadU(d, row + place));
    }
    hn::StoreU(sum, d, visits + place);
  }
  const Vector one = hn::Set(d, 1);
  for (float* row = posteriors; row != end; row += 2 * places) {
    Vector sum = hn::Zero(d);
    for (std::size_t place = 0; place < places; place += lanes()) {
      const Vector own = hn::LoadU(d, row + place);
      const Vector x = hn::Mul(hn::Sub(hn::LoadU(d, visits + place), own), hn::Set(d, strength));
      const Vector kept = hn::Div(own, hn::MulAdd(x, hn::MulAdd(x, hn::Set(d, 0.5F), one), one));
      hn::StoreU(kept, d, row + place);
      sum = hn::Add(sum, hn::Add(kept, hn::LoadU(d, row + places + place)));
    }
    const Vector scale = hn::Div(one, hn::SumOfLanes(d, sum));
    for (std::size_t state = 0; state < 2 * places; state += lanes()) {
      hn::StoreU(hn::Mul(hn::LoadU(d, row + state), scale), d, row + state);
    }
  }
}

const Banded* table() {
  static constexpr Banded kernels{forward, backward, discourage_revisits};
  return &kernels;
}

}  // namespace
}  // namespace interlin::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interlin::kernels {
namespace {
HWY_EXPORT(table);
}  // namespace

const Banded* Banded::dispatch() { return HWY_DYNAMIC_DISPATCH(table)(); }

}  // namespace interlin::kernels
#endif
