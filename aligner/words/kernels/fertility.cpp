#include "aligner/words/kernels/fertility.hpp"

#include "interlin/kernels/instruction_sets.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "aligner/words/kernels/fertility.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "interlin/kernels/block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace interlin::aligner::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Places = kernels::HWY_NAMESPACE::Block<float>;

void discourage(const kernels::Band& band, float* posteriors, std::size_t steps, float strength) {
  const Places::Tag d;
  const std::size_t places = band.places;
  float* const visits = band.scratch;
  float* const end = posteriors + 2 * places * steps;
  for (std::size_t place = 0; place < places; place += Places::lanes) {
    auto sum = hn::Zero(d);
    for (const float* row = posteriors; row != end; row += 2 * places) {
      sum = hn::Add(sum, hn::LoadU(d, row + place));
    }
    hn::StoreU(sum, d, visits + place);
  }
  const auto one = hn::Set(d, 1);
  for (float* row = posteriors; row != end; row += 2 * places) {
    Places sums = Places::zero();
    for (std::size_t first = 0; first < places; first += Places::size) {
      sums.add([&](std::size_t at) HWY_ATTR {
        const std::size_t place = first + at;
        const auto own = hn::LoadU(d, row + place);
        const auto x = hn::Mul(hn::Sub(hn::LoadU(d, visits + place), own), hn::Set(d, strength));
        const auto growth = hn::Add(one, hn::Mul(x, hn::Add(one, hn::Mul(x, hn::Set(d, 0.5F)))));
        const auto kept = hn::Div(own, growth);
        hn::StoreU(kept, d, row + place);
        return hn::Add(kept, hn::LoadU(d, row + places + place));
      });
    }
    const auto scale = hn::Set(d, 1 / sums.sum());
    for (std::size_t state = 0; state < 2 * places; state += Places::lanes) {
      hn::StoreU(hn::Mul(hn::LoadU(d, row + state), scale), d, row + state);
    }
  }
}

}  // namespace
}  // namespace interlin::aligner::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interlin::aligner {
namespace {
HWY_EXPORT(discourage);
}  // namespace

void discourage_revisits(const kernels::Band& band, float* posteriors, std::size_t steps,
                         float strength) {
  kernels::cap_instruction_set();
  HWY_DYNAMIC_DISPATCH(discourage)(band, posteriors, steps, strength);
}

}  // namespace interlin::aligner
#endif
