#pragma once

#include <cstddef>
#include <vector>

#include "aligner/words/inference/link_posteriors.hpp"
#include "aligner/words/inference/pair_view.hpp"

namespace interlin::aligner {

struct ExtraSentence {
  Side side;
  std::size_t first;
  std::size_t end;
};

/// Where a side has several sentences: those that seem to have no translation, since far fewer of
/// their words are linked than the others'. Their full stops and function words would still draw
/// links.
std::vector<ExtraSentence> find_extra_sentences(const PairView& pair, LinkPosteriors posteriors);

}  // namespace interlin::aligner
