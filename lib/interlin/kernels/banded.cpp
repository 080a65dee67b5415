#include "interlin/kernels/banded.hpp"

#include <array>
#include <cstdint>

#include "interlin/kernels/instruction_sets.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interlin/kernels/banded.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "interlin/kernels/block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace interlin::kernels::HWY_NAMESPACE {
namespace {

using std::ptrdiff_t;
using Places = Block<float>;
using Vector = hn::Vec<Places::Tag>;

constexpr Places::Tag d;
constexpr hn::RebindToSigned<Places::Tag> indices;
constexpr int lanes = Places::lanes;

// Highway's Iota goes through the stack, and is slow unless the compiler sees through that.
constexpr std::array<std::int32_t, 16> lane_numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                    8, 9, 10, 11, 12, 13, 14, 15};

/// Gives every lane the value of the last lane (`Direction` 1) or of the first (-1).
template <int Direction>
HWY_INLINE Vector spread_end(Vector v) {
  const auto end = hn::Set(indices, Direction > 0 ? lanes - 1 : 0);
  return hn::TableLookupLanes(v, hn::IndicesFromVec(d, end));
}

/// Gives each lane the value `offset` lanes further on, or 0 if there is none.
HWY_INLINE Vector slide(Vector v, int offset) {
  const auto from = hn::Add(hn::LoadU(indices, lane_numbers.data()), hn::Set(indices, offset));
  const auto inside = hn::And(from, hn::Set(indices, lanes - 1));
  const auto moved = hn::TableLookupLanes(v, hn::IndicesFromVec(d, inside));
  return hn::IfThenElseZero(hn::RebindMask(d, hn::Eq(from, inside)), moved);
}

/// Gives each lane the value of lane `total`, which ends the earlier half of its run.
template <int Direction, class Indices>
HWY_INLINE Vector half_totals(Vector v, [[maybe_unused]] int half, Indices total) {
#if HWY_TARGET != HWY_SCALAR
  // A shuffle within 16 bytes is several times as quick as a lookup.
  if (half == 1) return Direction > 0 ? hn::DupEven(v) : hn::DupOdd(v);
  if (half == 2) return hn::Broadcast<(Direction > 0 ? 1 : 2)>(v);
#endif
  return hn::TableLookupLanes(v, hn::IndicesFromVec(d, total));
}

/// Adds to each place all places before it (`Direction` 1) or after it (-1). Runs of 2, 4, 8 and 16
/// are joined in turn, each by adding the total of one half to every place of the other.
template <int Direction>
HWY_INLINE void make_running_sum(Places& places) {
  const auto lane = hn::LoadU(indices, lane_numbers.data());
  for (int half = 1; half < lanes; half *= 2) {
    const auto run = hn::And(lane, hn::Set(indices, -2 * half));
    const auto total = hn::Add(run, hn::Set(indices, Direction > 0 ? half - 1 : half));
    const auto later = Direction > 0 ? hn::Gt(lane, total) : hn::Lt(lane, total);
    for (Vector& v : places.parts) {
      const Vector totals = half_totals<Direction>(v, half, total);
      v = hn::Add(v, hn::IfThenElseZero(hn::RebindMask(d, later), totals));
    }
  }
  constexpr int parts = Places::size / lanes;
  for (int half = 1; half < parts; half *= 2) {
    for (int part = 0; part < parts; ++part) {
      const int total = (part & -2 * half) + (Direction > 0 ? half - 1 : half);
      if (Direction * part <= Direction * total) continue;
      places.parts[part] = hn::Add(places.parts[part], spread_end<Direction>(places.parts[total]));
    }
  }
}

/// Fills the band's second row of scratch with the running sums of its first, and the third with
/// those from the other end. Going forward, each value is first weighed for its far move.
template <bool Forward>
HWY_INLINE void sum_far_moves(const Band& band) {
  const ptrdiff_t places = band.places;
  const ptrdiff_t stride = places + band_margin;
  const auto sum_block = [&, values = band.scratch, diagonals = band.diagonals]<int Direction>(
                             ptrdiff_t first, Vector& carry) HWY_ATTR {
    const float* const weights = diagonals + stride * (1 + Direction) * band_reach;
    Places sums = Places::of([&](ptrdiff_t at) HWY_ATTR {
      const Vector value = hn::LoadU(d, values + first + at);
      return Forward ? hn::Mul(value, hn::LoadU(d, weights + first + at)) : value;
    });
    make_running_sum<Direction>(sums);
    sums.add([&](ptrdiff_t) HWY_ATTR { return carry; });
    carry = spread_end<Direction>(Direction > 0 ? sums.parts[std::size(sums.parts) - 1]
                                                : sums.parts[0]);
    sums.store(values + (Direction > 0 ? 1 : 2) * stride + first);
  };
  // A running sum waits on its own additions, so the two run side by side.
  Vector from_start = hn::Zero(d);
  Vector from_end = from_start;
  for (ptrdiff_t first = 0; first < places; first += Places::size) {
    sum_block.template operator()<1>(first, from_start);
    sum_block.template operator()<-1>(places - Places::size - first, from_end);
  }
}

/// Carries the band's scratch across its moves, or against them, to `store(place, vector)`.
template <bool Forward, bool OneVector, class Store>
HWY_INLINE void cross(const Band& band, const float* factors, Store store) {
  sum_far_moves<Forward>(band);
  const ptrdiff_t places = OneVector ? lanes : band.places;
  const ptrdiff_t used = band.used;
  const ptrdiff_t stride = places + band_margin;
  // What the lanes from `place` on get from the place `offset` away, and from all beyond the reach.
  const auto term = [&, scratch = band.scratch, diagonals = band.diagonals](ptrdiff_t place,
                                                                            int offset) HWY_ATTR {
    const int row = offset == -band_reach ? 1 : offset == band_reach ? 2 : 0;
    const float* const in = scratch + row * stride;
    // A load that straddles two fresh stores must wait for them, which sliding avoids.
    const Vector value =
        OneVector ? slide(hn::LoadU(d, in), offset) : hn::LoadU(d, in + place + offset);
    const int k = band_reach + (Forward ? -offset : offset);
    const Vector factor = hn::Set(d, factors[k]);
    if (Forward && row > 0) return hn::Mul(value, factor);
    const float* const diagonal = diagonals + k * stride + place + (Forward ? offset : 0);
    return hn::Mul(value, hn::Mul(hn::LoadU(d, diagonal), factor));
  };
  const auto all_terms = [&](ptrdiff_t place) HWY_ATTR {
    Vector before = term(place, -1);
    Vector after = hn::Add(term(place, 0), term(place, 1));
    for (int offset = 2; offset <= band_reach; ++offset) {
      before = hn::Add(before, term(place, -offset));
      after = hn::Add(after, term(place, offset));
    }
    return hn::Add(before, after);
  };
  for (ptrdiff_t place = 0; place < places; place += lanes)
    store(place, place < used ? all_terms(place) : hn::Zero(d));
}

template <bool Forward, class Store>
HWY_INLINE void cross(const Band& band, const float* factors, Store store) {
  if (lanes == Places::size && band.places == lanes) {
    cross<Forward, true>(band, factors, store);
  } else {
    cross<Forward, false>(band, factors, store);
  }
}

void forward(const Band& shared, const float* factors, const float* in, float* out) {
  const Band band = shared;  // The stores cannot change a local copy.
  const std::size_t places = band.places;
  const Vector resting = hn::Set(d, factors[band_diagonals]);
  for (std::size_t place = 0; place < places; place += lanes) {
    const Vector here = hn::Add(hn::LoadU(d, in + place), hn::LoadU(d, in + places + place));
    hn::StoreU(here, d, band.scratch + place);
    hn::StoreU(hn::Mul(here, resting), d, out + places + place);
  }
  cross<true>(band, factors,
              [&](ptrdiff_t place, Vector sum) HWY_ATTR { hn::StoreU(sum, d, out + place); });
}

void backward(const Band& shared, const float* factors, const float* in, float* out) {
  const Band band = shared;
  const std::size_t places = band.places;
  for (std::size_t place = 0; place < places; place += lanes) {
    hn::StoreU(hn::LoadU(d, in + place), d, band.scratch + place);
  }
  const Vector resting = hn::Set(d, factors[band_diagonals]);
  cross<false>(band, factors, [&](ptrdiff_t place, Vector moved) HWY_ATTR {
    const Vector sum = hn::Add(moved, hn::Mul(hn::LoadU(d, in + places + place), resting));
    hn::StoreU(sum, d, out + place);
    hn::StoreU(sum, d, out + places + place);
  });
}

const Banded* table() {
  static constexpr Banded kernels{forward, backward};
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

const Banded* Banded::dispatch() {
  cap_instruction_set();
  return HWY_DYNAMIC_DISPATCH(table)();
}

}  // namespace interlin::kernels
#endif
