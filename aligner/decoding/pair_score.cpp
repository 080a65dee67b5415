#include "aligner/decoding/pair_score.hpp"

namespace interlin::aligner {

PairScore score_pair(const Alignment& alignment) {
  if (alignment.view == nullptr) return {};
  const PairView& pair = *alignment.view;
  const float linked = alignment.links.size();
  const float longer = std::max(pair.length(Side::source), pair.length(Side::target));
  return {std::min(1.0F, linked / longer), PairScore::Flaw::unrelated};
}

}  // namespace interlin::aligner
