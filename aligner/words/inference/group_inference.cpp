#include "aligner/words/inference/group_inference.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "aligner/words/inference/move_counts.hpp"
#include "aligner/words/kernels/posteriors.hpp"
#include "aligner/words/kernels/weights.hpp"
#include "interlin/hmm/banded_trellis.hpp"
#include "interlin/hmm/viterbi.hpp"
#include "interlin/kernels/banded.hpp"

namespace interlin::aligner {
namespace {

static_assert(max_sentence_tokens <= 1 << LaneCell::position_bits);

/// Leaving out the moves to less likely words sharpens the jumps, which suits small corpora.
constexpr float least_counted_move = 0.03F;
/// Of each lane. Longer pairs fill the vectors alone, and side by side they would leave the cache.
constexpr std::size_t most_group_cells = 6000;
/// A pair takes about this many times as long alone as in a full group.
constexpr std::size_t cost_alone = 2;

std::size_t longest(PairGroup pairs, Side side) {
  std::size_t most = 0;
  for (const PairView* pair : pairs) most = std::max(most, pair->length(side));
  return most;
}

/// Runs up and down the target's length, through bands of the source's that are an eighth wide.
std::uint32_t rank_by_lengths(const PairView& pair) {
  const std::uint32_t band =
      std::bit_cast<std::uint32_t>(static_cast<float>(pair.length(Side::source))) >> 20;
  const std::uint32_t target = pair.length(Side::target);
  return band << 16 | (band % 2 == 0 ? target : max_sentence_tokens - target);
}

}  // namespace

void for_each_group(std::span<const PairView*> pairs, const std::function<void(PairGroup)>& visit) {
  std::vector<std::pair<std::uint64_t, const PairView*>> ranked;
  ranked.reserve(pairs.size());
  for (const PairView* pair : pairs)
    ranked.emplace_back(std::uint64_t{rank_by_lengths(*pair)} << 32 | ranked.size(), pair);
  std::ranges::sort(ranked, {}, [](const auto& each) { return each.first; });
  std::ranges::transform(ranked, pairs.begin(), [](const auto& each) { return each.second; });

  const std::size_t lanes = kernels::lane_count();
  for (std::size_t first = 0; first < pairs.size();) {
    const PairGroup group = pairs.subspan(first, std::min(lanes, pairs.size() - first));
    const std::size_t room = longest(group, Side::source) * longest(group, Side::target);
    std::size_t cells = 0;
    for (const PairView* pair : group) cells += pair->cells.size();
    const bool is_worthwhile = room <= most_group_cells && cost_alone * cells > lanes * room;
    visit(is_worthwhile ? group : group.first(1));
    first += is_worthwhile ? group.size() : 1;
  }
}

void GroupInference::reset(const Model& model, const PairView& alone, bool jumps) {
  reset(model, std::array{&alone}, jumps);
}

void GroupInference::reset(const Model& model, PairGroup pairs, bool jumps) {
  model_ = &model;
  jumps_ = jumps;
  pair_count_ = pairs.size();
  lanes_ = pairs.size() == 1 ? 1 : kernels::lane_count();
  const BySide<std::size_t> most{longest(pairs, Side::source), longest(pairs, Side::target)};
  for (const Side side : both_sides) {
    pairs_.bands[side].reshape(lanes_, most[side] + 1, most[other(side)]);
    lay_out_tokens(pairs, side);
  }
  const PackedWeights* const cells = pairs.front()->cells.data();
  pairs_.cells = cells;
  for (std::size_t lane = 0; lane < lanes_; ++lane) {
    const PairView& pair = *pairs[std::min(lane, pairs.size() - 1)];
    pairs_.first_cells[lane] = static_cast<std::int32_t>(pair.cells.data() - cells);
  }

  const CellParts& parts = model.parts().cells;
  weigh_links(pairs_, jumps ? parts : CellParts{parts.mark_to_word}, model.affinity);
  for (std::size_t lane = 0; lane < pairs.size(); ++lane) {
    if (pairs[lane]->encoded != nullptr) multiply_links(lane, *pairs[lane]->encoded);
  }
  for (const Side given : both_sides) {
    if (jumps) weigh_moves(pairs_, given, model.jumps[given]);
  }
}

/// Spare lanes repeat the last pair.
void GroupInference::lay_out_tokens(PairGroup pairs, Side side) {
  const std::size_t size = pairs_.bands[side].row() + kernels::most_lanes;
  pairs_.tokens[side].assign(size, WordClasses::sentence_start);
  pairs_.null_weights[side].assign(size, 1);
  const std::size_t lanes = lanes_;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    const PairView& pair = *pairs[std::min(lane, pairs.size() - 1)];
    pairs_.lengths[side][lane] = static_cast<std::int32_t>(pair.length(side));
    const FormInfo* const forms = pair.words.forms[side].data();
    std::int32_t* token = &pairs_.tokens[side][lane];
    float* null_weight = &pairs_.null_weights[side][lane];
    for (const FormId form : pair.tokens[side]) {
      const Word& word = forms[form].word;
      *(token += lanes) = word.word_class | (word.is_punctuation ? PairLanes::punctuation : 0) |
                          (word.is_function_word ? PairLanes::function_word : 0);
      *(null_weight += lanes) = forms[form].null_weight;
    }
  }
}

void GroupInference::multiply_links(std::size_t lane, const PairFactors& factors) {
  const auto weight = [&](Side given, std::size_t step, std::size_t word) -> float& {
    return pairs_.bands[given].emissions(step)[(word + 1) * lanes_ + lane];
  };
  for (const Side given : both_sides) {
    for (std::size_t step = 0; step < factors.lengths[other(given)]; ++step) {
      for (std::size_t word = 0; word < factors.lengths[given]; ++word)
        weight(given, step, word) *= factors.usual;
    }
  }
  for (const auto& [source, target, factor] : factors.cells) {
    weight(Side::source, target, source) *= factor;
    weight(Side::target, source, target) *= factor;
  }
}

void GroupInference::leave_out(Side side, std::size_t first, std::size_t end) {
  kernels::Band& given = pairs_.bands[side];
  for (std::ptrdiff_t step = 0; step < given.steps(); ++step)
    std::fill_n(given.emissions(step) + 1 + first, end - first, 0.0F);
  kernels::Band& predicted = pairs_.bands[other(side)];
  std::fill(predicted.emissions(first), predicted.emissions(end), 0.0F);
}

void GroupInference::infer(const ByLane<float>& least, bool counts_moves) {
  const Parts& parts = model_->parts();
  for (const Side given : both_sides) {
    if (!jumps_) {
      choose_freely(pairs_, given, parts.near_diagonal);
      continue;
    }
    pairs_.bands[given].least_counted = least_counted_move;
    kernels::infer(pairs_.bands[given], counts_moves);
    if (parts.fertility > 0) discourage_revisits(pairs_.bands[given], parts.fertility);
  }
  collect_links(least);
}

void GroupInference::collect_links(const ByLane<float>& least) {
  ByLane<float> wanted = least;
  std::fill(wanted.begin() + pair_count_, wanted.end(), 2.0F);
  const std::span<const std::int32_t> codes = find_likely_links(pairs_, wanted, codes_);
  ByLane<std::size_t> next{};
  for (const std::int32_t code : codes) ++next[LaneCell{code}.lane()];
  std::partial_sum(next.begin(), next.end(), link_starts_.begin() + 1);
  std::copy_n(link_starts_.begin(), next.size(), next.begin());

  kernels::grow_to(links_, codes.size());
  const std::size_t lanes = lanes_;
  auto& [forward, reverse] = pairs_.bands;
  const BySide<const float*> first{forward.posteriors(0) + lanes, reverse.posteriors(0) + lanes};
  const BySide<std::ptrdiff_t> row{forward.row(), reverse.row()};
  for (const std::int32_t code : codes) {
    const LaneCell cell{code};
    links_[next[cell.lane()]++] = {
        cell.source(),
        cell.target(),
        {first.source[cell.target() * row.source + cell.source() * lanes + cell.lane()],
         first.target[cell.source() * row.target + cell.target() * lanes + cell.lane()]}};
  }
}

LinkPosteriors GroupInference::posteriors(std::size_t pair) const {
  return {links_.data() + link_starts_[pair], links_.data() + link_starts_[pair + 1]};
}

double GroupInference::log_likelihood(std::size_t pair) const {
  return pairs_.bands.source.log_likelihood(pair) + pairs_.bands.target.log_likelihood(pair);
}

void GroupInference::add_moves(std::size_t pair, BySide<std::vector<FixedCount>>& counts) {
  for (const Side given : both_sides) add_expected_moves(pairs_, pair, given, counts[given]);
}

void GroupInference::best_links(Side given, Links& links) {
  kernels::Band& band = pairs_.bands[given];
  std::vector<hmm::State>& path = workspace_.path;
  const std::size_t places = band.places();
  if (jumps_) {
    hmm::viterbi(hmm::BandedTrellis(band), workspace_);
  } else {
    path.resize(band.steps());
    for (std::size_t step = 0; step < path.size(); ++step) {
      const std::span<const float> weights(band.emissions(step), places);
      const std::size_t best = kernels::first_heaviest(weights);
      const float null_weight = pairs_.null_weights[other(given)][step + 1];
      path[step] = kernels::outweighs(null_weight, weights[best]) ? places : best;
    }
  }
  links.clear();
  for (std::uint32_t step = 0; step < path.size(); ++step) {
    if (path[step] == 0 || path[step] >= places) continue;
    const std::uint32_t word = path[step] - 1;
    links.push_back(given == Side::source ? Link{word, step} : Link{step, word});
  }
  std::sort(links.begin(), links.end());
}

}  // namespace interlin::aligner
