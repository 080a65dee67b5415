#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "interlin/containers/rows.hpp"

namespace interlin::classifier {

/// The index of an outcome that a position can take.
using Label = std::uint32_t;

/// A label that a position may take, and how much speaks for it.
struct Candidate {
  Label label = 0;
  float weight = 0;
};

/// The candidates of each position in a sequence.
using Lattice = Rows<Candidate>;

/// The candidate of greatest weight; the first of equals. `candidates` must not be empty.
inline const Candidate& heaviest(std::span<const Candidate> candidates) {
  return *std::ranges::max_element(candidates, {}, &Candidate::weight);
}

/// Makes the weights sum to 1.
inline void normalise(std::span<Candidate> candidates) {
  float total = 0;
  for (const Candidate& candidate : candidates) total += candidate.weight;
  for (Candidate& candidate : candidates) candidate.weight /= total;
}

/// Keeps at most `limit` candidates, none under `ratio` times the heaviest, by falling weight.
inline void keep_heaviest(std::vector<Candidate>& candidates, std::size_t limit, float ratio) {
  const float floor = heaviest(candidates).weight * ratio;
  std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.weight < floor; });
  std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
    return a.weight != b.weight ? a.weight > b.weight : a.label < b.label;
  });
  candidates.resize(std::min(limit, candidates.size()));
}

}  // namespace interlin::classifier
