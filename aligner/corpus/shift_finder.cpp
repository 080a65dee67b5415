#include "aligner/corpus/shift_finder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace interlin::aligner {
namespace {

/// A change in the logarithm of the length counts in full from this size on.
constexpr float full_step = 0.35F;
/// A shifted stretch fits this well, and this much better than it does unshifted.
constexpr float least_fit = 8;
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
    std::shift_right(steps_[side].begin(), steps_[side].end(), 1);
    steps_[side][0] =
        std::clamp((length - std::exchange(last_lengths_[side], length)) / full_step, -1.0F, 1.0F);
  }
  ++count_;
  const float unshifted = agreement(steps_.source[0], steps_.target[0]);
  for (int offset = -widest; offset <= widest; ++offset) {
    const float fit =
        agreement(steps_.source[std::max(offset, 0)], steps_.target[std::max(-offset, 0)]);
    auto& [open, best, best_end] = search_for(offset);
    open.fit += fit;
    open.gain += fit - unshifted;
    if (open.score() <= 0) open = {.first = count_};
    if (open.score() > std::max(best.score(), least_gain)) {
      best = open;
      best_end = count_;
    }
    if (best.score() > 0 && open.score() <= best.score() - least_gain) close(offset);
  }
}

void ShiftFinder::close(int offset) {
  const auto [open, best, end] = std::exchange(search_for(offset), {.open = {count_}, .best = {}});
  if (best.fit < least_fit || best.gain < least_gain) return;
  const std::size_t lag = std::abs(offset) + 1;
  found_.push_back({best.first - std::min(best.first, lag), end, offset});
}

std::vector<Shift> ShiftFinder::finish() {
  for (int offset = -widest; offset <= widest; ++offset) close(offset);
  std::ranges::stable_sort(found_, {}, &Shift::first);
  std::vector<Shift> shifts;
  for (Shift shift : found_) {
    if (count_ - shift.end <= margin) shift.end = count_;
    if (shifts.empty() || shift.first > shifts.back().end + 2 * margin) shifts.push_back(shift);
    shifts.back().end = std::max(shifts.back().end, shift.end);
  }
  return shifts;
}

}  // namespace interlin::aligner
