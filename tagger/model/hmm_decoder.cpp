#include "tagger/model/hmm_decoder.hpp"

#include "interlin/containers/small_count.hpp"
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
    const std::span<const Reading> readings = cache_.readings(padded_[step + padding]);
    with_small_count(padded_[step + padding - 1].reading_count, [&](auto pairs) {
      const float* state = workspace_.table[step].data();
      for (const Reading& reading : readings) {
        float sum = *state++;
        for (std::size_t pair = 1; pair < pairs; ++pair) sum += *state++;
        posteriors_.add({reading.tag, sum});
      }
    });
    posteriors_.close_row();
  }
  return posteriors_;
}

}  // namespace interlin::tagger
