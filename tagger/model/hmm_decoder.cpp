#include "tagger/model/hmm_decoder.hpp"

#include <numeric>

#include "interlin/hmm/posteriors.hpp"

namespace interlin::tagger {

void HmmDecoder::build_trellis() {
  // Loops without branches let the processor wait for many words' memory at once.
  padded_.assign(ids_.size() + 2 * padding, {});
  for (std::size_t index = 0; index < ids_.size(); ++index) {
    padded_[index + padding] = cache_.profile(ids_[index]);
  }
  for (const WordProfile& word : padded_) cache_.prefetch(word);
  trellis_.assign(cache_, padded_);
}

const Lattice& HmmDecoder::posteriors() {
  hmm::posteriors(trellis_, workspace_);
  posteriors_.clear();
  for (std::size_t step = 0; step < trellis_.length(); ++step) {
    auto state = workspace_.table[step].begin();
    const std::size_t pairs_per_reading = padded_[step + padding - 1].reading_count;
    for (const Reading& reading : cache_.readings(padded_[step + padding])) {
      posteriors_.add({reading.tag, std::accumulate(state, state + pairs_per_reading, 0.0F)});
      state += pairs_per_reading;
    }
    posteriors_.close_row();
  }
  return posteriors_;
}

}  // namespace interlin::tagger
