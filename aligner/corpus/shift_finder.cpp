#include "aligner/corpus/shift_finder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace interlin::aligner {
namespace {

/// A change in the logarithm of the length counts in full from this size on.
constexpr float full_step = 0.35F;
constexpr float least_doubt = 4;
/// A shifted stretch fits this well, and this much better than it does unshifted.
constexpr float least_fit = 10;
constexpr float least_gain = 30;
/// The ends of a stretch are uncertain by about so many pairs.
constexpr std::size_t margin = 10;

/// About 0.25 on average for translations, and -0.35 for unrelated lines.
float agreement(float source, float target) {
  return source * target - (source * source + target * target) / 4;
}

}  // namespace

void ShiftFinder::add(BySide<std::uint32_t> lengths) {
  for (const Side side : both_sides) {
    const float length = std::log(lengths[side] + 2.0F);
    std::vector<float>& steps = steps_[side];
    if (steps.size() == 20 * std::size_t{widest})
      steps.erase(steps.begin(), steps.end() - 2 * std::ptrdiff_t{widest});
    steps.push_back(
        std::clamp((length - std::exchange(last_lengths_[side], length)) / full_step, -1.0F, 1.0F));
  }
  ++count_;
  doubt_ = std::clamp(doubt_ - agreement(steps_.source.back(), steps_.target.back()), 0.0F,
                      4 * least_doubt);
  unsearched_ = std::min<std::size_t>(unsearched_ + 1, widest);
  if (doubt_ >= least_doubt || peak_count_ > 0) {
    while (unsearched_ > 0) search(--unsearched_);
  } else if (doubt_ == 0) {
    unsearched_ = 0;
  }
}

void ShiftFinder::search(std::size_t age) {
  if (std::exchange(searched_to_, count_ - age) + 1 < count_ - age) {
    fits_ = scores_ = {};
    lengths_ = {};
  }
  const float* const source = &steps_.source.back() - age;
  const float* const target = &steps_.target.back() - age;
  std::array<float, offsets> fits{};
  for (int lag = 0; lag <= widest; ++lag) {
    fits[widest + lag] = agreement(source[-lag], *target);
    fits[widest - lag] = agreement(*source, target[-lag]);
  }
  std::size_t promising = 0;
  for (std::size_t index = 0; index < offsets; ++index) {
    const float score = scores_[index] + 2 * fits[index] - fits[widest];
    // A product in place of a branch, which would be unpredictable.
    const int goes_on = static_cast<int>(score > 0) & static_cast<int>(index != widest);
    scores_[index] = goes_on * score;
    fits_[index] = goes_on * (fits_[index] + fits[index]);
    lengths_[index] = goes_on * (lengths_[index] + 1);
    promising += static_cast<std::size_t>(score > least_gain);
  }
  for (std::size_t index = 0; index < offsets && promising + peak_count_ > 0; ++index)
    follow_peak(index);
}

void ShiftFinder::follow_peak(std::size_t index) {
  Stretch& peak = peaks_[index];
  if (scores_[index] > std::max(peak.score, least_gain)) {
    peak_count_ += peak.score == 0 ? 1 : 0;
    peak = {searched_to_ - lengths_[index], searched_to_, fits_[index], scores_[index]};
  } else if (peak.score > 0 && scores_[index] <= peak.score - least_gain) {
    close(index);
  }
}

void ShiftFinder::close(std::size_t index) {
  const auto [first, end, fit, score] = std::exchange(peaks_[index], {});
  peak_count_ -= score > 0 ? 1 : 0;
  fits_[index] = scores_[index] = 0;
  lengths_[index] = 0;
  if (fit < least_fit || score - fit < least_gain) return;
  const int offset = static_cast<int>(index) - widest;
  found_.push_back({first - std::min<std::size_t>(first, std::abs(offset) + 1), end, offset});
}

std::vector<Shift> ShiftFinder::finish() {
  for (std::size_t index = 0; index < offsets; ++index) close(index);
  std::ranges::stable_sort(found_, {}, &Shift::first);
  std::vector<Shift> shifts;
  for (Shift shift : found_) {
    if (count_ - shift.end <= margin) shift.end = count_;
    const bool goes_on =
        !shifts.empty() &&
        shift.first <= shifts.back().end + (shift.offset == shifts.back().offset ? 10 : 2) * margin;
    if (!goes_on) shifts.push_back(shift);
    shifts.back().end = std::max(shifts.back().end, shift.end);
  }
  return shifts;
}

}  // namespace interlin::aligner
