#include "interlin/kernels/dense_lanes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "interlin/kernels/instruction_sets.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interlin/kernels/dense_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "interlin/kernels/block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace interlin::kernels::HWY_NAMESPACE {
namespace {

using std::size_t;
using Tag = Block<double>::Tag;
using Vector = hn::Vec<Tag>;
constexpr Tag d;
constexpr size_t lanes = Block<double>::lanes;
constexpr size_t block = DenseLanes::states_at_once;

HWY_INLINE Vector at(const double* row, size_t state) { return hn::LoadU(d, row + state * lanes); }
HWY_INLINE void put(Vector value, double* row, size_t state) {
  hn::StoreU(value, d, row + state * lanes);
}

/// One way through the tables. `Width` is theirs if it is known, so that the loops unroll, or else
/// 0.
template <size_t Width, bool Forward>
class Sweep {
 public:
  explicit HWY_INLINE Sweep(DenseLanes& all)
      : steps_(all.steps),
        width_(all.width),
        matrix_(Forward ? all.matrix.data() : all.transposed.data()),
        restarts_(all.restarts.data()),
        weights_(all.weights.data()),
        table_(Forward ? all.forward.data() : all.backward.data()) {
    std::fill_n(row(0), width() * lanes, 1.0);
  }

  /// Carries the vectors across one more step. With `Compares`, returns whether that changed any.
  template <bool Compares>
  HWY_INLINE bool cross(size_t done) const {
    const double* const in = row(done);
    double* const out = row(done + 1);
    const double* const emissions =
        weights_ + (Forward ? done + 1 : steps_ - done) * width() * lanes;
    const auto restarts =
        hn::Gt(at(restarts_, Forward ? done + 1 : steps_ - 1 - done), hn::Zero(d));
    Vector sum = hn::Zero(d);
    for (size_t from = 0; from < width(); ++from)
      sum = hn::MulAdd(at(in, from), at(emissions, from), sum);
    // An impossible sequence leaves zeros, not NaN.
    const Vector scale = hn::Div(hn::Set(d, 1), hn::Max(sum, hn::Set(d, 1e-300)));
    bool has_changed = false;
    for (size_t first = 0; first < width(); first += block) {
      Registers<Tag, block> sums;
      for (Vector& each : sums) each = hn::Zero(d);
      for (size_t from = 0; from < width(); ++from) {
        const Vector here = hn::Mul(at(in, from), at(emissions, from));
        for (size_t to = 0; to < block; ++to)
          sums[to] = hn::MulAdd(here, hn::Set(d, matrix_[from * width() + first + to]), sums[to]);
      }
      for (size_t to = 0; to < block; ++to) {
        const Vector next = hn::IfThenElse(restarts, hn::Set(d, 1), hn::Mul(sums[to], scale));
        if (Compares) has_changed |= differ(next, at(out, first + to));
        put(next, out, first + to);
      }
    }
    return has_changed;
  }

  /// Each round makes at least one more lane true.
  HWY_INLINE void settle() const {
    for (size_t round = 1; round < lanes; ++round) {
      for (size_t start = 0; start < width() * lanes; start += lanes)
        std::copy_n(row(steps_) + start + (Forward ? 0 : 1), lanes - 1,
                    row(0) + start + (Forward ? 1 : 0));
      size_t done = 0;
      while (done < steps_ && cross<true>(done)) ++done;
      if (done < steps_) return;
    }
  }

 private:
  static HWY_INLINE bool differ(Vector a, Vector b) {
    return !hn::AllFalse(d, hn::Gt(hn::Mul(hn::Abs(hn::Sub(a, b)), hn::Set(d, 1e14)), a));
  }
  HWY_INLINE size_t width() const { return Width > 0 ? Width : width_; }
  HWY_INLINE double* row(size_t done) const {
    return table_ + (Forward ? done : steps_ - done) * width() * lanes;
  }

  size_t steps_;
  size_t width_;
  const double* matrix_;
  const double* restarts_;
  const double* weights_;
  double* table_;
};

template <size_t Width>
void sweep_both_ways(DenseLanes& all) {
  const Sweep<Width, true> forward(all);
  const Sweep<Width, false> backward(all);
  // A step mostly waits for the one before it, so two take little longer than one.
  for (size_t done = 0; done < all.steps; ++done) {
    forward.template cross<false>(done);
    backward.template cross<false>(done);
  }
  forward.settle();
  backward.settle();
}

template <size_t Width>
double combine_sweeps(DenseLanes& all) {
  const size_t width = Width > 0 ? Width : all.width;
  const Vector one = hn::Set(d, 1);
  const Vector least = hn::Set(d, 1e-220);
  Vector product = one;
  double logarithm = 0;
  const auto take_logarithms = [&]() HWY_ATTR {
    std::array<double, lanes> factors;
    put(product, factors.data(), 0);
    for (const double factor : factors) logarithm += std::log(factor);
    product = one;
  };
  for (size_t step = 0; step < all.steps; ++step) {
    double* const forward = &all.forward[step * width * lanes];
    double* const weights = &all.weights[(step + 1) * width * lanes];
    double* const backward = &all.backward[(step + 1) * width * lanes];
    Vector reached = hn::Zero(d);
    Vector passed = reached;
    for (size_t state = 0; state < width; ++state) {
      const Vector alpha = hn::Mul(at(forward, state), at(weights, state));
      reached = hn::Add(reached, alpha);
      passed = hn::MulAdd(alpha, at(backward, state), passed);
    }
    if (!hn::AllTrue(d, hn::Gt(hn::Min(reached, passed), least))) return NAN;
    const Vector alpha_scale = hn::Div(one, reached);
    const Vector scale = hn::Div(one, passed);
    const auto restarts = hn::Gt(at(all.restarts.data(), step), hn::Zero(d));
    for (size_t state = 0; state < width; ++state) {
      const Vector before = at(forward, state);
      const Vector weight = at(weights, state);
      const Vector after = hn::Mul(hn::Mul(at(backward, state), scale), weight);
      put(hn::Mul(before, after), forward, state);
      put(hn::Mul(hn::Mul(before, weight), alpha_scale), weights, state);
      put(hn::IfThenZeroElse(restarts, after), backward, state);
    }
    product = hn::Mul(product, reached);
    if (!hn::AllTrue(
            d, hn::And(hn::Gt(product, hn::Set(d, 1e-80)), hn::Lt(product, hn::Set(d, 1e80)))))
      take_logarithms();
  }
  take_logarithms();
  return logarithm;
}

/// Σ before[i] · after[j] over the steps, for one block of pairs of states.
HWY_INLINE void count_block(const DenseLanes& all, size_t first_from, size_t first_to,
                            double* counts) {
  constexpr size_t froms = 2;
  Registers<Tag, froms * block> sums;
  for (Vector& each : sums) each = hn::Zero(d);
  const size_t row = all.width * lanes;
  const double* before = &all.weights[first_from * lanes];
  const double* after = &all.backward[row + first_to * lanes];
  for (size_t step = 0; step < all.steps; ++step, before += row, after += row) {
    HWY_UNROLL(8)
    for (size_t pair = 0; pair < froms * block; ++pair)
      sums[pair] = hn::MulAdd(at(before, pair / block), at(after, pair % block), sums[pair]);
  }
  HWY_UNROLL(8)
  for (size_t pair = 0; pair < froms * block; ++pair) {
    const size_t from = first_from + pair / block;
    const size_t to = first_to + pair % block;
    if (std::max(from, to) >= all.states) continue;
    counts[from * all.states + to] +=
        hn::GetLane(hn::SumOfLanes(d, sums[pair])) * all.matrix[from * all.width + to];
  }
}

void count_transitions(DenseLanes& all, double* counts) {
  const double* const last = &all.weights[all.steps * all.width * lanes];
  for (size_t start = 0; start < all.width * lanes; start += lanes) {
    all.weights[start] = 0;
    std::copy_n(last + start, lanes - 1, &all.weights[start + 1]);
  }
  for (size_t from = 0; from < all.states; from += 2) {
    for (size_t to = 0; to < all.width; to += block) count_block(all, from, to, counts);
  }
}

void sweep_lanes(DenseLanes& all) {
  all.width == block ? sweep_both_ways<block>(all) : sweep_both_ways<0>(all);
}
double combine_lanes(DenseLanes& all) {
  return all.width == block ? combine_sweeps<block>(all) : combine_sweeps<0>(all);
}
size_t double_lanes() { return lanes; }

}  // namespace
}  // namespace interlin::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interlin::kernels {
namespace {
HWY_EXPORT(sweep_lanes);
HWY_EXPORT(combine_lanes);
HWY_EXPORT(count_transitions);
HWY_EXPORT(double_lanes);
}  // namespace

void DenseLanes::reset(std::size_t state_count, std::span<const double> transitions,
                       std::size_t rows) {
  cap_instruction_set();
  lanes = HWY_DYNAMIC_DISPATCH(double_lanes)();
  steps = (rows + lanes - 1) / lanes;
  states = state_count;
  width = (states + states_at_once - 1) / states_at_once * states_at_once;
  matrix.assign(width * width, 0);
  transposed.assign(width * width, 0);
  for (std::size_t from = 0; from < states; ++from) {
    for (std::size_t to = 0; to < states; ++to)
      matrix[from * width + to] = transposed[to * width + from] = transitions[from * states + to];
  }
  const std::size_t size = (steps + 1) * width * lanes;
  for (AlignedVector<double>* table : {&weights, &forward, &backward}) grow_to(*table, size);
  if (width > states) std::fill_n(weights.begin(), size, 0.0);
  restarts.assign((steps + 1) * lanes, 0);
  // Each spare row is a sequence that is certain.
  for (std::size_t row = rows; row < steps * lanes; ++row) {
    start_sequence_at(row);
    for (std::size_t state = 0; state < states; ++state)
      weights[((row % steps + 1) * width + state) * lanes + row / steps] = state == 0 ? 1 : 0;
  }
}

void DenseLanes::sweep() {
  std::copy_n(&restarts[1], lanes - 1, &restarts[steps * lanes]);
  restarts.back() = 1;
  HWY_DYNAMIC_DISPATCH(sweep_lanes)(*this);
}

std::optional<double> DenseLanes::combine() {
  const double likelihood = HWY_DYNAMIC_DISPATCH(combine_lanes)(*this);
  return std::isnan(likelihood) ? std::nullopt : std::optional(likelihood);
}

void DenseLanes::add_transitions(std::span<double> counts) {
  HWY_DYNAMIC_DISPATCH(count_transitions)(*this, counts.data());
}

}  // namespace interlin::kernels
#endif
