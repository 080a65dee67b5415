#include "tagger/model/pair_trellis.hpp"

#include <array>

#include "interlin/containers/small_count.hpp"
#include "interlin/kernels/aligned_vector.hpp"

namespace interlin::tagger {

void PairTrellis::assign(const WordCache& cache, std::span<const WordProfile> padded) {
  steps_.assign(1, {0, 0});
  const std::size_t length = padded.size() - 2 * padding;
  for (std::size_t step = 0; step < length; ++step) {
    add_step(cache, padded.subspan(step).first<3>());
  }

  const WordProfile& last_word = padded[length + padding - 1];
  endings_.clear();
  for (const Reading& last : cache.readings(last_word)) {
    for (const Reading& previous : cache.readings(padded[length + padding - 2])) {
      endings_.push_back(cache.transitions().trigram(previous.tag, last.tag, edge) *
                         cache.ratio_after(last_word, last, edge));
    }
  }
}

void PairTrellis::add_step(const WordCache& cache, std::span<const WordProfile, 3> words) {
  const auto firsts = cache.readings(words[0]);
  const auto seconds = cache.readings(words[1]);
  const auto thirds = cache.readings(words[2]);
  const std::size_t states = seconds.size() * thirds.size();
  const Step start = steps_.back();
  steps_.back().firsts = firsts.size();
  steps_.back().seconds = seconds.size();
  steps_.push_back({start.state + states, start.arc + states * firsts.size()});
  kernels::grow_to(emissions_, steps_.back().state);
  kernels::grow_to(arcs_, steps_.back().arc);

  const Transitions& transitions = cache.transitions();
  with_small_count(firsts.size(), [&](auto count) {
    float* arc = &arcs_[start.arc];
    const Reading* second = seconds.data();
    const Reading* third = thirds.data();
    for (float& emission : std::span(emissions_).subspan(start.state, states)) {
      emission = third->emission * cache.ratio_before(words[2], *third, second->tag) *
                 cache.ratio_after(words[1], *second, third->tag);
      const std::span<const float> dense = transitions.trigrams_to(second->tag, third->tag);
      for (std::size_t first = 0; first < count; ++first) {
        const Label tag = firsts[first].tag;
        *arc++ =
            tag < dense.size() ? dense[tag] : transitions.trigram(tag, second->tag, third->tag);
      }
      const bool wraps = second == &seconds.back();
      second = wraps ? seconds.data() : second + 1;
      third += wraps ? 1 : 0;
    }
  });
}

void PairTrellis::forward(std::size_t step, std::span<const float> before,
                          std::span<float> after) const {
  with_small_count(steps_[step].firsts, [&](auto count) {
    const float* arc = &arcs_[steps_[step].arc];
    std::size_t from = 0;
    for (float& reached : after) {
      float sum = before[from] * *arc++;
      for (std::size_t first = 1; first < count; ++first) sum += before[from + first] * *arc++;
      reached = sum;
      from = from + count == before.size() ? 0 : from + count;
    }
  });
}

void PairTrellis::backward(std::size_t step, std::span<const float> after,
                           std::span<float> before) const {
  const float* const arcs = &arcs_[steps_[step].arc];
  const std::size_t seconds = steps_[step].seconds;
  with_small_count(steps_[step].firsts, [&](auto count) {
    for (std::size_t second = 0; second < seconds; ++second) {
      std::array<float, most_readings> sums{};
      for (std::size_t to = second; to < after.size(); to += seconds) {
        for (std::size_t first = 0; first < count; ++first)
          sums[first] += arcs[to * count + first] * after[to];
      }
      for (std::size_t first = 0; first < count; ++first)
        before[second * count + first] = sums[first];
    }
  });
}

}  // namespace interlin::tagger
