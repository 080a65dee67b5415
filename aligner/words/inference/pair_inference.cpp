#include "aligner/words/inference/pair_inference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "aligner/words/kernels/fertility.hpp"
#include "interlin/hmm/posteriors.hpp"
#include "interlin/hmm/viterbi.hpp"

namespace interlin::aligner {

namespace {

/// Moves to words less likely than this are not counted.
constexpr float least_counted_move = 0.03F;

/// Shares `total` among a sentence's words, the less the further they are from the point that is
/// `progress` of the way through. A short sentence may be in any order, so the reach covers it; a
/// long one is several sentences that keep theirs, and drift apart as a random walk does.
void favour_diagonal(float progress, float total, std::span<float> places) {
  constexpr float free_length = 50;
  const float length = places.size();
  const float shortness = free_length / length;
  const float reach = std::max(free_length * shortness * shortness, 1.2F * std::sqrt(length));
  const float centre = progress * length;
  for (int place = 0; place < std::ssize(places); ++place) {
    const float distance = (place + 0.5F - centre) / reach;
    places[place] = 1 / (1 + distance * distance * distance * distance);
  }
  const float scale = total / std::accumulate(places.begin(), places.end(), 0.0F);
  for (float& weight : places) weight *= scale;
}

}  // namespace

void PairInference::reset(const Model& model, const PairView& pair, bool jumps) {
  model_ = &model;
  jumps_ = jumps;
  const CellParts parts = jumps ? model.parts().cells : CellParts{model.parts().cells.mark_to_word};
  // Tables, because a branch on the kind of word would be mispredicted.
  const std::array<std::array<float, 2>, 2> factors{
      {{1, parts.mark_to_word}, {parts.mark_to_word, 1}}};
  const std::array<std::array<float, 2>, 2> floors{
      {{parts.floor, parts.floor}, {parts.floor, parts.floor + parts.function_word_floor}}};
  for (const Side side : both_sides) {
    classes_[side].resize(pair.length(side) + 1, WordClasses::sentence_start);
    tokens_[side].resize(pair.length(side));
    for (std::size_t position = 0; position < pair.length(side); ++position) {
      const Word& word = pair.at(side, position).word;
      classes_[side][position + 1] = word.word_class;
      tokens_[side][position] = {ClassAffinity::key_of(side, context(side, position)),
                                 word.is_punctuation, word.is_function_word,
                                 factors[word.is_punctuation], floors[word.is_function_word]};
    }
  }
  for (const Side given : both_sides) {
    AlignmentTrellis& trellis = directions_[given].trellis;
    trellis.reset(model.jumps[given], classes_[given], classes_[other(given)]);
    for (std::size_t step = 0; step < trellis.length(); ++step) {
      trellis.open_step(step, pair.at(other(given), step).null_weight);
    }
  }

  if (parts.affinity) {
    set_link_weights(pair, model.affinity);
  } else {
    set_link_weights(pair, [](ClassAffinity::Key, ClassAffinity::Key) { return 1.0F; });
  }
  if (pair.encoded != nullptr) multiply_links(*pair.encoded);
}

void PairInference::multiply_links(const PairFactors& factors) {
  for (const Side given : both_sides) {
    AlignmentTrellis& trellis = directions_[given].trellis;
    for (std::size_t step = 0; step < trellis.length(); ++step) {
      for (float& weight : trellis.link_weights(step)) weight *= factors.usual;
    }
  }
  for (const auto& [source, target, factor] : factors.cells) {
    directions_.source.trellis.link_weights(target)[source] *= factor;
    directions_.target.trellis.link_weights(source)[target] *= factor;
  }
}

template <class Affinity>
void PairInference::set_link_weights(const PairView& pair, const Affinity& affinity) {
  const std::span<const Token> targets = tokens_.target;
  const std::size_t forward_stride = directions_.source.trellis.width(0);
  for (std::size_t i = 0; i < pair.length(Side::source); ++i) {
    const Token source = tokens_.source[i];
    float* const forward = &directions_.source.trellis.link_weights(0)[i];
    float* const reverse = directions_.target.trellis.link_weights(i).data();
    const PackedWeights* const cells = &pair.cells[i * targets.size()];
    for (std::size_t j = 0; j < targets.size(); ++j) {
      const float factor = affinity(source.affinity, targets[j].affinity) *
                           targets[j].factors[source.is_punctuation];
      const float floor = targets[j].floors[source.is_function_word];
      const Weights weights = cells[j].unpack();
      forward[j * forward_stride] = weights.source * factor + floor;
      reverse[j] = weights.target * factor + floor;
    }
  }
}

void PairInference::leave_out(Side side, std::size_t first, std::size_t end) {
  AlignmentTrellis& given = directions_[side].trellis;
  for (std::size_t step = 0; step < given.length(); ++step) {
    std::ranges::fill(given.link_weights(step).subspan(first, end - first), 0.0F);
  }
  for (std::size_t step = first; step < end; ++step) {
    std::ranges::fill(directions_[other(side)].trellis.link_weights(step), 0.0F);
  }
}

double PairInference::infer(BySide<std::vector<FixedCount>>* move_counts) {
  double likelihood = 0;
  for (const Side given : both_sides) {
    std::vector<FixedCount>* const counts =
        move_counts == nullptr ? nullptr : &(*move_counts)[given];
    likelihood += jumps_ ? infer_with_jumps(given, counts) : infer_without_jumps(given);
  }
  posteriors_ = {directions_.source.workspace.table, directions_.target.workspace.table};
  return likelihood;
}

double PairInference::infer_with_jumps(Side given, std::vector<FixedCount>* move_counts) {
  auto& [trellis, workspace] = directions_[given];
  double likelihood = 0;
  if (move_counts == nullptr) {
    likelihood = hmm::posteriors(trellis, workspace);
  } else {
    MoveTally tally{*move_counts, workspace.table, least_counted_move, places_};
    likelihood = hmm::count_posteriors(trellis, workspace, tally);
    trellis.count_edges(tally);
  }
  if (const float strength = model_->parts().fertility; strength > 0) {
    discourage_revisits(trellis.band(), workspace.table[0].data(), trellis.length(), strength);
  }
  return likelihood;
}

/// Every word chooses on its own among the given words and NULL, which is one more of them.
double PairInference::infer_without_jumps(Side given) {
  auto& [trellis, workspace] = directions_[given];
  const float each = 1.0F / classes_[given].size();
  hmm::Scaling<float> scaling;
  workspace.table.reshape(trellis);
  for (std::size_t step = 0; step < trellis.length(); ++step) {
    const std::span<float> row = workspace.table[step];
    std::fill_n(row.begin(), trellis.places(), each);
    std::fill(row.begin() + trellis.places(), row.end(), 0.0F);
    if (model_->parts().near_diagonal) {
      const std::span<float> words = row.subspan(1, tokens_[given].size());
      favour_diagonal((step + 0.5F) / trellis.length(), each * words.size(), words);
    }
    row[trellis.places()] = each / model_->jumps[given].null_probability;
    scaling.weigh(step, row, trellis.emissions(step));
  }
  return scaling.logarithm();
}

void PairInference::best_links(Side given, Links& links) {
  auto& [trellis, workspace] = directions_[given];
  if (jumps_) {
    hmm::viterbi(trellis, workspace);
  } else {
    infer_without_jumps(given);
    workspace.path.resize(trellis.length());
    for (std::size_t step = 0; step < trellis.length(); ++step) {
      workspace.path[step] = kernels::first_heaviest<float>(workspace.table[step]);
    }
  }
  links.clear();
  for (std::uint32_t step = 0; step < trellis.length(); ++step) {
    if (workspace.path[step] >= trellis.places()) continue;
    const std::uint32_t word = workspace.path[step] - 1;
    links.push_back(given == Side::source ? Link{word, step} : Link{step, word});
  }
  std::sort(links.begin(), links.end());
}

}  // namespace interlin::aligner
