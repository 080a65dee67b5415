#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "interlin/aligner/side.hpp"

namespace interlin::aligner {

/// The pairs from `first` up to `end`, whose sources have their translations `offset` pairs later.
struct Shift {
  std::size_t first = 0;
  std::size_t end = 0;
  int offset = 0;
};

/// Finds where one side of a bitext is out of step with the other, by lengths alone: the lines of a
/// translation grow and shrink with those of its source. It needs no model, and constant memory.
class ShiftFinder {
 public:
  static constexpr int widest = 100;

  /// Takes the next pair's lengths, in any unit.
  void add(BySide<std::uint32_t> lengths);
  /// In order. Stretches that nearly touch are one, with the offset of the first.
  std::vector<Shift> finish();

 private:
  static constexpr std::size_t offsets = 2 * widest + 1;

  /// A stretch that one offset explains, found by Page's cumulative sum.
  struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;
    float fit = 0;
    /// The fit, plus how much better that is than with no offset.
    float score = 0;
  };

  /// Takes the offsets one pair further. `age` counts back from the newest.
  void search(std::size_t age);
  void follow_peak(std::size_t index);
  void close(std::size_t index);

  std::size_t count_ = 0;
  BySide<float> last_lengths_{};
  /// How each of the latest lines differs in length from the one before it.
  BySide<std::vector<float>> steps_{std::vector<float>(std::size_t{2} * widest),
                                    std::vector<float>(std::size_t{2} * widest)};
  /// How badly the latest pairs fit as they are. Offsets are only searched while that is much.
  float doubt_ = 0;
  std::size_t unsearched_ = 0;
  std::size_t searched_to_ = 0;
  // For each offset, from the lowest: the stretch that ends here, and the best start of it.
  std::array<float, offsets> fits_{};
  std::array<float, offsets> scores_{};
  std::array<std::uint32_t, offsets> lengths_{};
  std::array<Stretch, offsets> peaks_{};
  std::size_t peak_count_ = 0;
  std::vector<Shift> found_;
};

}  // namespace interlin::aligner
