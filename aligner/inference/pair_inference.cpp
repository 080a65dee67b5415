#include "aligner/inference/pair_inference.hpp"

#include <algorithm>

#include "aligner/knob.hpp"
#include "interlin/hmm/posteriors.hpp"
#include "interlin/hmm/viterbi.hpp"

namespace interlin::aligner {

void PairInference::reset(const Model& model, const PairView& pair, bool jumps) {
  model_ = &model;
  jumps_ = jumps;
  for (const Side side : both_sides) {
    classes_[side].assign(1, WordClasses::sentence_start);
    function_words_[side].clear();
    for (const FormId form : pair.tokens[side]) {
      const Word& word = pair.words[side][form].word;
      classes_[side].push_back(word.word_class);
      function_words_[side].push_back(
          word.word_class >= 4 && word.word_class < 4 + KNOB(ffn, 30) && !word.is_punctuation ? 1
                                                                                              : 0);
    }
  }
  for (const Side given : both_sides) {
    AlignmentTrellis& trellis = directions_[given].trellis;
    trellis.reset(model.jumps[given], classes_[given], classes_[other(given)]);
    for (std::size_t step = 0; step < trellis.length(); ++step) {
      trellis.set_null_weight(step, pair.at(other(given), step).traits.null_weight);
    }
  }

  const bool refined = jumps && model.is_refined();
  const float floor = refined ? KNOB(floor, 0.03) : 1e-12F;
  const float ff = KNOB(ff, 0.3);
  if (!refined) {
    set_link_weights(pair, [=](std::size_t, std::size_t) { return std::pair(1.0F, floor); });
    return;
  }
  set_link_weights(pair, [&, floor, ff](std::size_t i, std::size_t j) {
    return std::pair(model.affinity(context(Side::source, i), context(Side::target, j)),
                     floor + ff * function_words_.source[i] * function_words_.target[j]);
  });
}

/// `adjust(i, j)` gives a factor and a floor for the lexicon's weights of a cell.
template <class Adjust>
void PairInference::set_link_weights(const PairView& pair, Adjust adjust) {
  const std::size_t targets = pair.length(Side::target);
  const std::size_t forward_stride = directions_.source.trellis.width(0);
  for (std::size_t i = 0; i < pair.length(Side::source); ++i) {
    float* __restrict const forward = &directions_.source.trellis.link_weights(0)[i];
    float* __restrict const reverse = directions_.target.trellis.link_weights(i).data();
    const Weights* const cells = &pair.cells[i * targets];
    for (std::size_t j = 0; j < targets; ++j) {
      const auto [factor, floor] = adjust(i, j);
      forward[j * forward_stride] = cells[j].source * factor + floor;
      reverse[j] = cells[j].target * factor + floor;
    }
  }
}

double PairInference::infer(BySide<std::vector<FixedCount>>* move_counts) {
  double likelihood = 0;
  for (const Side given : both_sides) {
    std::vector<FixedCount>* const counts =
        move_counts == nullptr ? nullptr : &(*move_counts)[given];
    likelihood += jumps_ ? infer_with_jumps(given, counts) : infer_without_jumps(given);
    const std::span<const float> first_row = directions_[given].workspace.table[0];
    posteriors_.first_[given] = &first_row[1];
    posteriors_.strides_[given] = first_row.size();
    posteriors_.lengths_[given] = classes_[given].size() - 1;
  }
  return likelihood;
}

double PairInference::infer_with_jumps(Side given, std::vector<FixedCount>* move_counts) {
  auto& [trellis, workspace] = directions_[given];
  double likelihood = 0;
  if (move_counts == nullptr) {
    likelihood = hmm::posteriors(trellis, workspace);
  } else {
    MoveTally tally{*move_counts, workspace.table, KNOB(jleast, 0.01)};
    likelihood = hmm::count_posteriors(trellis, workspace, tally);
    trellis.count_edges(tally);
  }
  if (model_->is_refined()) {
    kernels::Banded::dispatch()->discourage_revisits(trellis.band(), workspace.table[0].data(),
                                                     trellis.length(), KNOB(fert, 1.5));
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
      const std::span<const float> row = workspace.table[step];
      workspace.path[step] = std::ranges::max_element(row) - row.begin();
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
