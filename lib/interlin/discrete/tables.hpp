#pragma once

#include <cstddef>
#include <vector>

#include "interlin/discrete/inference.hpp"

namespace interlin::discrete {

/// The most steps times states squared that `tables` gives.
inline constexpr std::size_t max_table_cells = std::size_t{1} << 24;

/// The textbook variables of one sequence, unscaled. All but ξ are [step][state].
struct Tables {
  /// P(the symbols up to this step, this state)
  std::vector<hmm::Wide> alpha;
  /// P(the symbols after this step | this state)
  std::vector<hmm::Wide> beta;
  /// P(this state | all symbols)
  std::vector<hmm::Wide> gamma;
  /// P(this state, that state at the next step | all symbols): [step][from][to], one step fewer.
  std::vector<hmm::Wide> xi;
  /// The probability of the best path that ends in this state, with the symbols up to here.
  std::vector<hmm::Wide> delta;
  /// The state before this one on that path; `unlabelled` at the start and where no path comes.
  std::vector<State> psi;
};

/// Throws as the functions of inference.hpp do.
Tables tables(const Model& model, const Sequence& sequence, Workspace& workspace);

}  // namespace interlin::discrete
