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
    classes_[side].resize(pair.length(side));
    for (std::size_t position = 0; position < pair.length(side); ++position) {
      classes_[side][position] = pair.at(side, position).word.word_class;
    }
  }
  for (const Side given : both_sides) {
    AlignmentTrellis& trellis = directions_[given].trellis;
    trellis.reset(model.jumps[given], classes_[given], classes_[other(given)]);
    for (std::size_t step = 0; step < trellis.length(); ++step) {
      trellis.set_null_weight(step, pair.at(other(given), step).traits.null_weight);
    }
  }

  const std::size_t targets = pair.length(Side::target);
  const std::size_t forward_stride = directions_.source.trellis.width(0);
  float* const forward = directions_.source.trellis.link_weights(0).data();
  for (std::size_t i = 0; i < pair.length(Side::source); ++i) {
    float* const reverse = directions_.target.trellis.link_weights(i).data();
    const Weights* const cells = &pair.cells[i * targets];
    for (std::size_t j = 0; j < targets; ++j) {
      forward[j * forward_stride + i] = cells[j].source;
      reverse[j] = cells[j].target;
    }
  }
}

double PairInference::infer(const BySide<std::span<FixedCount>>& move_counts) {
  for (const Side given : both_sides) {
    if (jumps_) {
      infer_with_jumps(given, move_counts[given]);
    } else {
      infer_without_jumps(given);
    }
    const std::span<const float> first_row = directions_[given].workspace.table[0];
    posteriors_.first_[given] = &first_row[1];
    posteriors_.strides_[given] = first_row.size();
    posteriors_.lengths_[given] = classes_[given].size();
  }
  return log_likelihood(Side::source) + log_likelihood(Side::target);
}

void PairInference::infer_with_jumps(Side given, std::span<FixedCount> move_counts) {
  auto& [trellis, workspace, likelihood] = directions_[given];
  if (move_counts.empty()) {
    likelihood = hmm::posteriors(trellis, workspace);
  } else {
    MoveTally tally{move_counts, workspace.table, KNOB(jleast, 0.01)};
    likelihood = hmm::count_posteriors(trellis, workspace, tally);
    trellis.count_edges(tally);
  }
  if (model_->is_refined()) {
    kernels::Banded::dispatch()->discourage_revisits(trellis.band(), workspace.table[0].data(),
                                                     trellis.length(), KNOB(fert, 1.5));
  }
}

/// Every word chooses on its own among the given words and NULL, which is one more of them.
void PairInference::infer_without_jumps(Side given) {
  auto& [trellis, workspace, likelihood] = directions_[given];
  const float each = 1.0F / (classes_[given].size() + 1);
  hmm::Scaling<float> scaling;
  workspace.table.reshape(trellis);
  for (std::size_t step = 0; step < trellis.length(); ++step) {
    const std::span<float> row = workspace.table[step];
    std::fill_n(row.begin(), trellis.places(), each);
    std::fill(row.begin() + trellis.places(), row.end(), 0.0F);
    row[trellis.places()] = each / model_->jumps[given].null_probability;
    scaling.weigh(step, row, trellis.emissions(step));
  }
  likelihood = scaling.logarithm();
}

void PairInference::best_links(Side given, Links& links) {
  auto& [trellis, workspace, likelihood] = directions_[given];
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
