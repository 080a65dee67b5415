#include "aligner/words/kernels/posteriors.hpp"

#include <array>
#include <bit>

#include "interlin/kernels/instruction_sets.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "aligner/words/kernels/posteriors.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "interlin/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace interlin::aligner::HWY_NAMESPACE {
namespace {

using namespace kernels::HWY_NAMESPACE::lanes;
using kernels::Band;
using std::ptrdiff_t;

/// Sets `row` to how much each word is favoured, the less the further it is from the point that is
/// `progress` of the way through, and returns what makes their mean 1. A short sentence may be in
/// any order, so the reach covers it; a long one is several sentences that keep theirs, and drift
/// apart as a random walk does.
template <bool Alone>
HWY_INLINE Floats favour_diagonal(const Band& band, Ints words, Floats progress, float* row) {
  const Floats free_length = all(50.0F);
  const Floats one = all(1.0F);
  const Floats length = hn::ConvertTo(d, words);
  const Floats shortness = hn::Div(free_length, length);
  const Floats reach = hn::Max(hn::Mul(free_length, hn::Mul(shortness, shortness)),
                               hn::Mul(all(1.2F), hn::Sqrt(length)));
  const Floats per_place = hn::Div(one, reach);
  const Floats centre = hn::Add(hn::Mul(progress, length), all(0.5F));
  for (ptrdiff_t at = 0; at < band.row(); at += width) {
    const Ints place = places_at<Alone>(at);
    const Floats distance = hn::Mul(hn::Sub(hn::ConvertTo(d, place), centre), per_place);
    const Floats square = hn::Mul(distance, distance);
    const auto is_outside = hn::Or(below(place, all(1)), below(words, place));
    store(hn::IfThenZeroElse(is_outside, hn::Div(one, hn::Add(one, hn::Mul(square, square)))),
          row + at);
  }
  return hn::Div(length, sum_of<Alone>(row, band.places()));
}

template <bool Alone>
void choose(PairLanes& pairs, Side given, bool near_diagonal) {
  Band& band = pairs.bands[given];
  const Floats one = all(1.0F);
  const Ints words = each<Alone>(pairs.lengths[given].data());
  const Ints steps = each<Alone>(pairs.lengths[other(given)].data());
  const Floats choices = hn::Add(hn::ConvertTo(d, words), one);
  for (std::int32_t step = 0; step < band.steps(); ++step) {
    float* const row = band.posteriors(step);
    const float* const emissions = band.emissions(step);
    const Floats progress = hn::Div(all(step + 0.5F), hn::ConvertTo(d, steps));
    const Floats scale = near_diagonal ? favour_diagonal<Alone>(band, words, progress, row) : one;
    for (ptrdiff_t at = 0; at < band.row(); at += width) {
      const Floats favour = near_diagonal ? hn::Mul(load(row + at), scale) : one;
      store(hn::Mul(load(emissions + at), favour), row + at);
    }
    const Floats sum =
        hn::Add(sum_of<Alone>(row, band.places()),
                each<Alone>(&pairs.null_weights[other(given)][(step + 1) * count<Alone>]));
    const Floats share = hn::Div(one, sum);
    for (ptrdiff_t at = 0; at < band.row(); at += width)
      store(hn::Mul(load(row + at), share), row + at);
    put_each<Alone>(hn::IfThenElse(below(all(step), steps), hn::Div(sum, choices), one),
                    band.scales(step));
  }
  put_each<Alone>(one, band.scales(band.steps()));
}

void choose_all(PairLanes& pairs, Side given, bool near_diagonal) {
  (pairs.bands[given].lanes() == 1 ? choose<true> : choose<false>)(pairs, given, near_diagonal);
}

template <bool Alone>
void discourage(Band& band, float strength) {
  const ptrdiff_t size = band.row();
  float* const visits = band.scratch(0);
  for (ptrdiff_t at = 0; at < size; at += width) store(hn::Zero(d), visits + at);
  for (ptrdiff_t step = 0; step < band.steps(); ++step) {
    const float* const row = band.posteriors(step);
    for (ptrdiff_t at = 0; at < size; at += width)
      store(hn::Add(load(visits + at), load(row + at)), visits + at);
  }
  // Sums in whole parts of this do not depend on their order.
  constexpr std::int32_t whole = 1 << 30;
  const auto in_parts = [](Floats share) HWY_ATTR {
    return hn::ConvertTo(di, hn::Mul(share, all(static_cast<float>(whole))));
  };
  const Floats one = all(1.0F);
  for (ptrdiff_t step = 0; step < band.steps(); ++step) {
    float* const row = band.posteriors(step);
    Ints linked = hn::Zero(di);
    Ints still_linked = linked;
    for (ptrdiff_t at = 0; at < size; at += width) {
      const Floats own = load(row + at);
      const Floats x = hn::Mul(hn::Sub(load(visits + at), own), all(strength));
      const Floats kept =
          hn::Div(own, hn::Add(one, hn::Mul(x, hn::Add(one, hn::Mul(x, all(0.5F))))));
      store(kept, row + at);
      linked = hn::Add(linked, in_parts(own));
      still_linked = hn::Add(still_linked, in_parts(kept));
    }
    const Ints unlinked = hn::Max(hn::Sub(all(whole), total<Alone>(linked)), all(1));
    const Floats scale = hn::Div(all(static_cast<float>(whole)),
                                 hn::ConvertTo(d, hn::Add(total<Alone>(still_linked), unlinked)));
    for (ptrdiff_t at = 0; at < size; at += width) store(hn::Mul(load(row + at), scale), row + at);
  }
}

void discourage_all(Band& band, float strength) {
  (band.lanes() == 1 ? discourage<true> : discourage<false>)(band, strength);
}

template <bool Alone>
std::size_t find_in_row(PairLanes& pairs, std::int32_t source, const float* least,
                        std::int32_t* codes) {
  constexpr ptrdiff_t next = count<Alone>;
  Band& forward = pairs.bands.source;
  const float* const column = forward.posteriors(0) + (source + 1) * next;
  const float* const row = pairs.bands.target.posteriors(source) + next;
  const auto forward_row = static_cast<std::int32_t>(forward.row());
  const ptrdiff_t end = forward.steps() * next;
  const Ints last = all(pairs.lengths.target[0] - 1);
  const Floats twice_least = hn::Mul(each<Alone>(least), all(2.0F));
  const std::int32_t base = source << (LaneCell::lane_bits + LaneCell::position_bits);
  std::size_t found = 0;
  // The likely ones are few and cannot be predicted, so many are tested before any is listed.
  constexpr ptrdiff_t tested = 64;
  std::uint64_t passed = 0;
  for (ptrdiff_t at = 0; at < end; at += width) {
    const Ints target = places_at<Alone>(at);
    const Floats given_source =
        Alone ? hn::GatherIndex(d, column, hn::Mul(hn::Min(target, last), all(forward_row)))
              : load(column + at / width * forward_row);
    auto is_likely = hn::Gt(hn::Add(given_source, load(row + at)), twice_least);
    if (Alone) is_likely = hn::AndNot(below(last, target), is_likely);
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(d, is_likely, bits.data());
    passed |= (std::uint64_t{bits[1]} << 8 | bits[0]) << at % tested;
    if ((at + width) % tested != 0 && at + width < end) continue;
    for (; passed != 0; passed &= passed - 1) {
      const auto index =
          static_cast<std::uint32_t>(at / tested * tested + std::countr_zero(passed));
      codes[found++] =
          base | static_cast<std::int32_t>(index / next << LaneCell::lane_bits | index % next);
    }
  }
  return found;
}

std::size_t find_all_in_row(PairLanes& pairs, std::int32_t source, const float* least,
                            std::int32_t* codes) {
  return pairs.bands.source.lanes() == 1 ? find_in_row<true>(pairs, source, least, codes)
                                         : find_in_row<false>(pairs, source, least, codes);
}

}  // namespace
}  // namespace interlin::aligner::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interlin::aligner {
namespace {
HWY_EXPORT(choose_all);
HWY_EXPORT(discourage_all);
HWY_EXPORT(find_all_in_row);
}  // namespace

void choose_freely(PairLanes& pairs, Side given, bool near_diagonal) {
  kernels::cap_instruction_set();
  HWY_DYNAMIC_DISPATCH(choose_all)(pairs, given, near_diagonal);
}

void discourage_revisits(kernels::Band& band, float strength) {
  kernels::cap_instruction_set();
  HWY_DYNAMIC_DISPATCH(discourage_all)(band, strength);
}

std::span<const std::int32_t> find_likely_links(PairLanes& pairs, const ByLane<float>& least,
                                                std::vector<std::int32_t>& buffer) {
  kernels::cap_instruction_set();
  const auto find = HWY_DYNAMIC_DISPATCH(find_all_in_row);
  std::size_t found = 0;
  for (std::int32_t source = 0; source < pairs.bands.target.steps(); ++source) {
    kernels::grow_to(buffer, found + pairs.bands.target.row() + kernels::most_lanes);
    found += find(pairs, source, least.data(), &buffer[found]);
  }
  return {buffer.data(), found};
}

}  // namespace interlin::aligner
#endif
