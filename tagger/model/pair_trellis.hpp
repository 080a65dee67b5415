#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "tagger/core/arc_steps.hpp"
#include "tagger/model/word_cache.hpp"

namespace interlin::tagger {

/// The places beyond each end of a sentence that a padded sequence of profiles has.
inline constexpr std::size_t padding = 2;

/// The counted HMM on one sentence, as a trellis. A state is a pair of readings: number
/// `current * readings of the previous word + previous`.
class PairTrellis : public ArcSteps<PairTrellis> {
 public:
  /// `padded` has default profiles at both ends.
  PairTrellis(const WordCache& cache, std::span<const WordProfile> padded)
      : cache_(&cache), transitions_(&cache.transitions()), padded_(padded) {}

  std::size_t length() const { return padded_.size() - (2 * padding); }

  std::size_t width(std::size_t step) const {
    return std::size_t{word(step).reading_count} * word(step, 1).reading_count;
  }

  void initial(std::span<float> weights) const {
    std::ranges::transform(readings(0), weights.begin(), [&](const Reading& first) {
      return transitions_->trigram(edge, edge, first.tag);
    });
  }

  void final(std::span<float> weights) const {
    const std::size_t step = length() - 1;
    auto weight = weights.begin();
    for (const Reading& last : readings(step)) {
      for (const Reading& previous : readings(step, 1)) {
        *weight++ = transitions_->trigram(previous.tag, last.tag, edge) *
                    cache_->ratio_after(word(step), last, edge);
      }
    }
  }

  std::span<const float> emissions(std::size_t step) const {
    auto* weight = emissions_.data();
    for (const Reading& current : readings(step)) {
      for (const Reading& previous : readings(step, 1)) {
        *weight++ = current.emission * cache_->ratio_before(word(step), current, previous.tag) *
                    cache_->ratio_after(word(step, 1), previous, current.tag);
      }
    }
    return {emissions_.data(), weight};
  }

  /// The readings of the word at `step`, or of the one `back` places before it.
  std::span<const Reading> readings(std::size_t step, std::size_t back = 0) const {
    return cache_->readings(word(step, back));
  }

 private:
  friend ArcSteps;

  const WordProfile& word(std::size_t step, std::size_t back = 0) const {
    return padded_[step + padding - back];
  }

  /// Calls `visit(from, to, weight)` for each arc into `step`. Its states share their middle tag.
  template <class Visit>
  void for_each_arc(std::size_t step, Visit visit) const {
    const auto firsts = readings(step, 2);
    const auto seconds = readings(step, 1);
    std::size_t to = 0;
    for (const Reading& third : readings(step)) {
      std::size_t from = 0;
      for (const Reading& second : seconds) {
        for (const Reading& first : firsts) {
          visit(from++, to, transitions_->trigram(first.tag, second.tag, third.tag));
        }
        ++to;
      }
    }
  }

  const WordCache* cache_;
  const Transitions* transitions_;
  std::span<const WordProfile> padded_;
  mutable std::array<float, most_readings * most_readings> emissions_;
};

}  // namespace interlin::tagger
