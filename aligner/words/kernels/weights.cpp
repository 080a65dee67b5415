#include "aligner/words/kernels/weights.hpp"

#include <algorithm>

#include "interlin/kernels/instruction_sets.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "aligner/words/kernels/weights.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "interlin/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace interlin::aligner::HWY_NAMESPACE {
namespace {

using namespace kernels::HWY_NAMESPACE::lanes;
using kernels::Band;
using kernels::HWY_NAMESPACE::Registers;
using std::ptrdiff_t;

HWY_INLINE Ints class_of(Ints token) { return hn::And(token, all(PairLanes::class_bits)); }
HWY_INLINE hn::Mask<FloatTag> has(Ints token, std::int32_t bit) {
  return hn::RebindMask(d, hn::TestBit(token, all(bit)));
}

/// Lays out the lexicon's weights of one source word as a row over the target words.
template <bool Alone>
HWY_INLINE const float* cells_of(PairLanes& pairs, std::int32_t source) {
  const auto* const cells = static_cast<const float*>(pairs.cells);
  ByLane<const float*> rows;
  for (ptrdiff_t lane = 0; lane < count<Alone>; ++lane) {
    const std::int32_t row = std::min(source, pairs.lengths.source[lane] - 1);
    rows[lane] = cells + pairs.first_cells[lane] + ptrdiff_t{row} * pairs.lengths.target[lane];
  }
  if (Alone) return rows[0];
  Band& band = pairs.bands.target;
  float* const laid_out = band.scratch(0);
  for (std::int32_t first = 0; first < band.places() - 1; first += width) {
    Registers<FloatTag, width> columns;
    columns_of<width>(
        [&](ptrdiff_t lane, ptrdiff_t)
            HWY_ATTR { return load(rows[lane] + std::min(first, pairs.lengths.target[lane])); },
        columns);
    for (ptrdiff_t column = 0; column < width; ++column)
      store(columns[column], laid_out + (first + column) * width);
  }
  return laid_out;
}

template <bool Alone>
HWY_INLINE void clear_emissions_outside(Band& band) {
  for (ptrdiff_t step = 0; step < band.steps(); ++step) {
    put_each<Alone>(hn::Zero(d), band.emissions(step));
    if (Alone) std::fill(band.emissions(step) + band.places(), band.emissions(step + 1), 0.0F);
  }
}

template <bool Alone, bool WithAffinity>
void weigh_links_of(PairLanes& pairs, const CellParts& parts, const float* affinities) {
  constexpr ptrdiff_t next = count<Alone>;
  constexpr std::int32_t classes = WordClasses::count;
  Band& forward = pairs.bands.source;
  Band& reverse = pairs.bands.target;
  const ptrdiff_t forward_row = forward.row();
  const ptrdiff_t end = forward.steps() * next;
  const Ints sources = each<Alone>(pairs.lengths.source.data());
  const Ints targets = each<Alone>(pairs.lengths.target.data());
  const std::int32_t* const target_tokens = pairs.tokens.target.data();
  const Floats mark_to_word = all(parts.mark_to_word);
  const Floats plain_floor = all(parts.floor);
  const Floats raised_floor = all(parts.floor + parts.function_word_floor);
  for (std::int32_t i = 0; i < reverse.steps(); ++i) {
    const Ints source = each<Alone>(&pairs.tokens.source[(i + 1) * next]);
    // As ClassAffinity::key_of has them.
    const Ints first_row =
        hn::Mul(class_of(each<Alone>(&pairs.tokens.source[i * next])), all(classes));
    const Ints second_row = hn::Mul(hn::Add(class_of(source), all(classes)), all(classes));
    const Ints reached = hn::IfThenElseZero(hn::Lt(all(i), sources), targets);
    const float* const cells = cells_of<Alone>(pairs, i);
    float* const column = forward.emissions(0) + (i + 1) * next;
    float* const row = reverse.emissions(i) + next;
    for (ptrdiff_t at = 0; at < end; at += width) {
      const Ints target = load(target_tokens + next + at);
      Floats factor = hn::IfThenElse(has(hn::Xor(source, target), PairLanes::punctuation),
                                     mark_to_word, all(1.0F));
      if (WithAffinity) {
        const Ints before = class_of(load(target_tokens + at));
        factor =
            hn::Mul(hn::Mul(hn::GatherIndex(d, affinities, hn::Add(first_row, class_of(target))),
                            hn::GatherIndex(d, affinities, hn::Add(second_row, before))),
                    factor);
      }
      const Floats floor = hn::IfThenElse(has(hn::And(source, target), PairLanes::function_word),
                                          raised_floor, plain_floor);
      const auto is_link = below(places_at<Alone>(at), reached);
      const auto weight_of = [&](Ints bits) HWY_ATTR {
        return hn::IfThenElseZero(is_link, hn::Add(hn::Mul(hn::BitCast(d, bits), factor), floor));
      };
      const Ints packed = hn::BitCast(di, load(cells + at));
      store(weight_of(hn::AndNot(all(0xFFFF), packed)), row + at);
      const Floats weights = weight_of(hn::ShiftLeft<16>(packed));
      if constexpr (Alone) {
        ByLane<float> apart;
        store(weights, apart.data());
        for (ptrdiff_t j = at; j < std::min(end, at + width); ++j)
          column[j * forward_row] = apart[j - at];
      } else {
        store(weights, column + at / width * forward_row);
      }
    }
  }
  clear_emissions_outside<Alone>(forward);
  clear_emissions_outside<Alone>(reverse);
}

void weigh_all_links(PairLanes& pairs, const CellParts& parts, const float* affinities) {
  if (pairs.bands.source.lanes() == 1) {
    (parts.affinity ? weigh_links_of<true, true> : weigh_links_of<true, false>)(pairs, parts,
                                                                                affinities);
  } else {
    (parts.affinity ? weigh_links_of<false, true> : weigh_links_of<false, false>)(pairs, parts,
                                                                                  affinities);
  }
}

HWY_INLINE WordClass class_at(const std::int32_t* tokens, ptrdiff_t index) {
  return tokens[index] & PairLanes::class_bits;
}

/// Gives each place its class's distribution, cut to the jumps that stay in the sentence.
template <bool Alone>
HWY_INLINE void lay_out_jumps(PairLanes& pairs, Side given, const JumpTable& jumps) {
  Band& band = pairs.bands[given];
  const std::int32_t* const tokens = pairs.tokens[given].data();
  const Ints last = each<Alone>(pairs.lengths[given].data());
  const Ints one = all(1);
  const float linked = 1 - jumps.null_probability;
  const Floats even = hn::Div(all(linked * jumps.uniform_share), hn::ConvertTo(d, last));
  const Floats uneven = all(linked * (1 - jumps.uniform_share));
  const float* const ending = jumps.rows[MoveRows::ending].data();
  // An outer bucket is shared among all the places that it reaches.
  const auto sharing = [&](Ints reached) HWY_ATTR {
    return hn::ConvertTo(d, hn::Max(one, hn::Sub(reached, all(far_jump - 1))));
  };
  for (ptrdiff_t at = 0; at < band.row(); at += width) {
    Registers<FloatTag, move_kinds> row;
    columns_of<move_kinds>(
        [&](ptrdiff_t lane, ptrdiff_t column) HWY_ATTR {
          return load(&jumps.rows[MoveRows::leaving(class_at(tokens, at + lane))][column]);
        },
        row);
    const Ints place = places_at<Alone>(at);
    const Ints behind = hn::Sub(place, one);
    const Ints ahead = hn::Sub(last, place);
    Floats mass = hn::Zero(d);
    HWY_UNROLL(16)
    for (std::int32_t jump = -far_jump; jump <= far_jump; ++jump) {
      const auto leaves = hn::Or(below(behind, all(-jump)), below(ahead, all(jump)));
      mass = hn::Add(mass, hn::IfThenZeroElse(leaves, row[bucket_of(jump)]));
    }
    const auto is_outside = below(last, place);
    const Floats scale = hn::Div(uneven, hn::IfThenElse(is_outside, all(1.0F), mass));
    row[0] = hn::Div(row[0], sharing(behind));
    row[jump_buckets - 1] = hn::Div(row[jump_buckets - 1], sharing(ahead));
    HWY_UNROLL(16)
    for (std::size_t bucket = 0; bucket < jump_buckets; ++bucket) {
      store(hn::IfThenZeroElse(is_outside, hn::Add(hn::Mul(row[bucket], scale), even)),
            band.diagonal(bucket) + at);
    }

    Floats end = hn::Div(all(ending[bucket_of(far_jump)]), sharing(hn::Add(last, one)));
    for (std::int32_t jump = far_jump - 1; jump > 0; --jump)
      end = hn::IfThenElse(below(ahead, all(jump)), all(ending[bucket_of(jump)]), end);
    store(hn::IfThenZeroElse(is_outside, end), band.endings() + at);
  }
}

/// How the classes of each step's words scale each kind of move.
template <bool Alone>
HWY_INLINE void lay_out_factors(PairLanes& pairs, Side given, const JumpTable& jumps) {
  constexpr ptrdiff_t next = count<Alone>;
  Band& band = pairs.bands[given];
  const std::int32_t* const tokens = pairs.tokens[other(given)].data();
  const Ints steps = each<Alone>(pairs.lengths[other(given)].data());
  for (std::int32_t step = 0; step < band.steps(); ++step) {
    const ptrdiff_t own = (step + 1) * next;
    const auto part = [&](ptrdiff_t lane, ptrdiff_t column) HWY_ATTR {
      return hn::Mul(
          load(&jumps.rows[MoveRows::moving(class_at(tokens, own + lane))][column]),
          load(&jumps.rows[MoveRows::following(class_at(tokens, own - next + lane))][column]));
    };
    float* const factors = band.factors(step);
    if constexpr (Alone) {
      for (std::size_t move = 0; move < move_kinds; move += width)
        store(part(0, move), factors + move);
    } else {
      Registers<FloatTag, move_kinds> columns;
      columns_of<move_kinds>(part, columns);
      for (std::size_t move = 0; move < move_kinds; ++move)
        store(columns[move], factors + move * width);
    }
    float* const null = factors + null_move * next;
    const Floats weight =
        hn::Mul(all(jumps.null_probability), each<Alone>(&pairs.null_weights[other(given)][own]));
    put_each<Alone>(
        hn::IfThenElse(below(all(step), steps), hn::Mul(each<Alone>(null), weight), all(1.0F)),
        null);
  }
}

void weigh_all_moves(PairLanes& pairs, Side given, const JumpTable& jumps) {
  if (pairs.bands[given].lanes() == 1) {
    lay_out_jumps<true>(pairs, given, jumps);
    lay_out_factors<true>(pairs, given, jumps);
  } else {
    lay_out_jumps<false>(pairs, given, jumps);
    lay_out_factors<false>(pairs, given, jumps);
  }
}

}  // namespace
}  // namespace interlin::aligner::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interlin::aligner {
namespace {
HWY_EXPORT(weigh_all_links);
HWY_EXPORT(weigh_all_moves);
}  // namespace

void weigh_links(PairLanes& pairs, const CellParts& parts, const ClassAffinity& affinity) {
  kernels::cap_instruction_set();
  HWY_DYNAMIC_DISPATCH(weigh_all_links)(pairs, parts, affinity.factors());
}

void weigh_moves(PairLanes& pairs, Side given, const JumpTable& jumps) {
  kernels::cap_instruction_set();
  HWY_DYNAMIC_DISPATCH(weigh_all_moves)(pairs, given, jumps);
}

}  // namespace interlin::aligner
#endif
