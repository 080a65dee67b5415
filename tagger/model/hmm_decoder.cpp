#include "tagger/model/hmm_decoder.hpp"

#include "interlin/hmm/posteriors.hpp"

namespace interlin::tagger {

const Lattice& HmmDecoder::posteriors() {
  const PairTrellis pairs = trellis();
  hmm::posteriors(pairs, workspace_);
  posteriors_.clear();
  for (std::size_t step = 0; step < pairs.length(); ++step) {
    auto state = workspace_.table[step].begin();
    const std::size_t pairs_per_reading = pairs.readings(step, 1).size();
    for (const Reading& reading : pairs.readings(step)) {
      float sum = 0;
      for (std::size_t pair = 0; pair < pairs_per_reading; ++pair) {
        sum += *state++;
      }
      posteriors_.add({.label = reading.tag, .weight = sum});
    }
    posteriors_.close_row();
  }
  return posteriors_;
}

}  // namespace interlin::tagger
