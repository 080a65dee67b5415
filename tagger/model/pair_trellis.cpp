#include "tagger/model/pair_trellis.hpp"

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
  steps_.push_back({start.state + states, start.arc + states * firsts.size()});
  kernels::grow_to(emissions_, steps_.back().state);
  kernels::grow_to(arcs_, steps_.back().arc);

  const Transitions& transitions = cache.transitions();
  Arc* arc = &arcs_[start.arc];
  std::uint16_t to = 0;
  for (const Reading& third : thirds) {
    std::uint16_t from = 0;
    for (const Reading& second : seconds) {
      emissions_[start.state + to] = third.emission *
                                     cache.ratio_before(words[2], third, second.tag) *
                                     cache.ratio_after(words[1], second, third.tag);
      for (const Reading& first : firsts) {
        *arc++ = {from++, to, transitions.trigram(first.tag, second.tag, third.tag)};
      }
      ++to;
    }
  }
}

}  // namespace interlin::tagger
