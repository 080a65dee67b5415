#include "interlin/kernels/banded.hpp"

#include <utility>

#include "interlin/kernels/instruction_sets.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interlin/kernels/banded.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "interlin/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace interlin::kernels::HWY_NAMESPACE {
namespace {

using namespace lanes;
using std::ptrdiff_t;

constexpr ptrdiff_t far_left = 0;
constexpr ptrdiff_t far_right = band_diagonals - 1;

/// A step's recursions need only where a walk is, not whether it has just moved.
template <bool Alone>
class Walker {
 public:
  explicit HWY_INLINE Walker(Band& band)
      : band_(band),
        row_(band.row()),
        diagonals_(band.diagonal(0)),
        up_to_(band.scratch(2)),
        from_(band.scratch(3)) {
    band.clear_scratch();
  }

  /// Leaves α of moving in the posteriors, and returns the row of where the walks end.
  template <bool Counts>
  HWY_INLINE float* forward() {
    float* here = band_.scratch(0);
    float* next = band_.scratch(1);
    put_each<Alone>(all(1.0F), here);
    Floats most = all(1.0F);
    for (ptrdiff_t step = 0; step < band_.steps(); ++step) {
      // A power of two changes no digit, and the greatest is found in any order.
      put_each<Alone>(hn::And(greatest<Alone>(most), hn::BitCast(d, all(exponent_bits))),
                      band_.scales(step));
      Registers<FloatTag, band_moves> factors;
      load_factors(step, factors);
      sum_far_moves<true>(here);
      const float* const emissions = band_.emissions(step);
      float* const moved = band_.posteriors(step);
      most = hn::Zero(d);
      for (ptrdiff_t at = 0; at < row_; at += width) {
        const Floats emitted = hn::Mul(arriving(here, at, factors), load(emissions + at));
        const Floats reached = hn::Add(emitted, hn::Mul(load(here + at), factors[resting]));
        store(emitted, moved + at);
        store(reached, next + at);
        if (Counts) store(load(here + at), band_.history(step) + at);
        most = hn::Max(most, reached);
      }
      std::swap(here, next);
    }
    return here;
  }

  /// Turns α into γ.
  template <bool Counts>
  HWY_INLINE void backward(float* last) {
    float* const beta = last == band_.scratch(0) ? band_.scratch(1) : band_.scratch(0);
    float* const endings = band_.endings();
    for (ptrdiff_t at = 0; at < row_; at += width)
      store(hn::Mul(load(last + at), load(endings + at)), last + at);
    const Floats likelihood = sum_of<Alone>(last, band_.places());
    put_each<Alone>(likelihood, band_.scales(band_.steps()));
    const Floats share = hn::Div(all(1.0F), likelihood);
    for (ptrdiff_t at = 0; at < row_; at += width) {
      store(hn::Mul(load(endings + at), share), beta + at);
      if (Counts) store(hn::Mul(load(last + at), share), endings + at);
    }

    float* const after = last;
    for (ptrdiff_t step = band_.steps() - 1; step >= 0; --step) {
      const float* const emissions = band_.emissions(step);
      float* const posteriors = band_.posteriors(step);
      for (ptrdiff_t at = 0; at < row_; at += width) {
        store(hn::Mul(load(posteriors + at), load(beta + at)), posteriors + at);
        store(hn::Mul(load(emissions + at), load(beta + at)), after + at);
      }
      Registers<FloatTag, band_moves> factors;
      load_factors(step, factors);
      if (Counts) count_moves(step, after, factors);
      if (step > 0) step_back(after, factors, beta);
    }
  }

 private:
  static constexpr ptrdiff_t next_place = count<Alone>;
  static constexpr std::int32_t exponent_bits = 0x7F800000;

  HWY_INLINE void load_factors(ptrdiff_t step, Floats* factors) const {
    constexpr std::int32_t twice_the_bias = 0x7F000000;
    const Ints scale = hn::BitCast(di, each<Alone>(band_.scales(step)));
    const Floats inverse = hn::BitCast(d, hn::Sub(all(twice_the_bias), scale));
    const float* const own = band_.factors(step);
    HWY_UNROLL(16)
    for (std::size_t move = 0; move < band_moves; ++move)
      factors[move] = hn::Mul(each<Alone>(own + move * next_place), inverse);
  }

  /// Takes the running sums of a row from both ends. Going forward, each value is first weighed for
  /// its far move.
  template <bool Forward>
  HWY_INLINE void sum_far_moves(const float* values) const {
    const ptrdiff_t last = (band_.places() - 1) * next_place;
    const float* const rightwards = diagonals_ + far_right * row_;
    const float* const leftwards = diagonals_ + far_left * row_;
    // Sums that end within the reach of the far end are never read.
    const ptrdiff_t end = last - band_reach * next_place;
    if constexpr (Alone) {
      float rising = 0;
      float falling = 0;
      for (ptrdiff_t at = 0, back = last; at <= end; ++at, --back) {
        up_to_[at] = rising += Forward ? values[at] * rightwards[at] : values[at];
        from_[back] = falling += Forward ? values[back] * leftwards[back] : values[back];
      }
    } else {
      const auto term = [values](const float* weights, ptrdiff_t at) HWY_ATTR {
        return Forward ? hn::Mul(load(values + at), load(weights + at)) : load(values + at);
      };
      Floats rising = hn::Zero(d);
      Floats falling = rising;
      for (ptrdiff_t at = 0, back = last; at <= end; at += width, back -= width) {
        rising = hn::Add(rising, term(rightwards, at));
        falling = hn::Add(falling, term(leftwards, back));
        store(rising, up_to_ + at);
        store(falling, from_ + back);
      }
    }
  }

  HWY_INLINE Floats arriving(const float* here, ptrdiff_t at, const Floats* factors) const {
    const auto term = [&](ptrdiff_t offset) HWY_ATTR {
      const ptrdiff_t k = band_reach + offset;
      const ptrdiff_t origin = at - offset * next_place;
      return hn::Mul(hn::Mul(load(here + origin), load(diagonals_ + k * row_ + origin)),
                     factors[k]);
    };
    Floats left = hn::Mul(load(from_ + at + band_reach * next_place), factors[far_left]);
    Floats right = hn::Mul(load(up_to_ + at - band_reach * next_place), factors[far_right]);
    HWY_UNROLL(8)
    for (ptrdiff_t offset = 1; offset < band_reach; ++offset) {
      left = hn::Add(left, term(-offset));
      right = hn::Add(right, term(offset));
    }
    return hn::Add(hn::Add(left, right), term(0));
  }

  /// The weight of leaving the places from `at` on by `offset`, and of all that follows.
  HWY_INLINE Floats leaving(const float* after, ptrdiff_t at, ptrdiff_t offset,
                            const Floats* factors) const {
    const ptrdiff_t k = band_reach + offset;
    const float* const ahead = k == far_left ? up_to_ : k == far_right ? from_ : after;
    return hn::Mul(
        hn::Mul(load(ahead + at + offset * next_place), load(diagonals_ + k * row_ + at)),
        factors[k]);
  }

  HWY_INLINE void step_back(const float* after, const Floats* factors, float* beta) const {
    sum_far_moves<false>(after);
    for (ptrdiff_t at = 0; at < row_; at += width) {
      Floats left = leaving(after, at, 0, factors);
      Floats right = hn::Mul(load(beta + at), factors[resting]);
      HWY_UNROLL(8)
      for (ptrdiff_t offset = 1; offset <= band_reach; ++offset) {
        left = hn::Add(left, leaving(after, at, -offset, factors));
        right = hn::Add(right, leaving(after, at, offset, factors));
      }
      store(hn::Add(left, right), beta + at);
    }
  }

  HWY_INLINE void count_moves(ptrdiff_t step, const float* after, const Floats* factors) const {
    const Floats units = all(1 / Band::count_unit);
    const float* const posteriors = band_.posteriors(step);
    const Floats least = all(step == 0 ? 0 : band_.least_counted);
    float* const counted = band_.scratch(4);
    Ints moved = hn::Zero(di);
    for (ptrdiff_t at = 0; at < row_; at += width) {
      const Floats posterior = load(posteriors + at);
      store(hn::IfThenElseZero(hn::Gt(posterior, least), load(after + at)), counted + at);
      moved = hn::Add(moved, hn::ConvertTo(di, hn::Mul(posterior, units)));
    }
    const Ints rested = hn::Sub(hn::ConvertTo(di, units), total<Alone>(moved));
    put_each<Alone>(hn::Max(rested, hn::Zero(di)), band_.moves(step) + resting * next_place);

    sum_far_moves<false>(counted);
    Registers<IntTag, band_diagonals> made;
    for (Ints& sum : made) sum = hn::Zero(di);
    float* const departures = band_.departures(0);
    const float* const history = band_.history(step);
    for (ptrdiff_t at = 0; at < row_; at += width) {
      const Floats here = hn::Mul(load(history + at), units);
      HWY_UNROLL(16)
      for (ptrdiff_t k = far_left; k <= far_right; ++k) {
        const Floats expected = hn::Mul(here, leaving(counted, at, k - band_reach, factors));
        made[k] = hn::Add(made[k], hn::ConvertTo(di, expected));
        float* const sums = departures + k * row_ + at;
        store(hn::Add(load(sums), expected), sums);
      }
    }
    for (std::size_t k = 0; k < band_diagonals; ++k)
      put_each<Alone>(total<Alone>(made[k]), band_.moves(step) + k * next_place);
  }

  Band& band_;
  const ptrdiff_t row_;
  const float* const diagonals_;
  float* const up_to_;
  float* const from_;
};

template <bool Alone, bool Counts>
HWY_NOINLINE void walk(Band& band) {
  Walker<Alone> walker(band);
  walker.template backward<Counts>(walker.template forward<Counts>());
}

void walk_all(Band& band, bool counts) {
  if (band.lanes() == 1) return counts ? walk<true, true>(band) : walk<true, false>(band);
  return counts ? walk<false, true>(band) : walk<false, false>(band);
}

std::size_t count_lanes() { return width; }

}  // namespace
}  // namespace interlin::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interlin::kernels {
namespace {
HWY_EXPORT(walk_all);
HWY_EXPORT(count_lanes);
}  // namespace

std::size_t lane_count() {
  cap_instruction_set();
  return HWY_DYNAMIC_DISPATCH(count_lanes)();
}

void infer(Band& band, bool counts) {
  cap_instruction_set();
  if (counts) band.prepare_counts();
  HWY_DYNAMIC_DISPATCH(walk_all)(band, counts);
}

}  // namespace interlin::kernels
#endif
