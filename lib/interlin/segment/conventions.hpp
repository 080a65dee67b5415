#pragma once

#include "interlin/classifier/weights.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/segment/boundaries.hpp"
#include "interlin/segment/expansions.hpp"
#include "interlin/segment/token_list.hpp"

namespace interlin::segment {

/// How a treebank cuts text into sentences, tokens and words. The default is ICU's rules, with web
/// and mail addresses kept whole.
struct Conventions {
  TokenList known;
  /// Whether tokens may hold spaces.
  bool joins_across_spaces = false;
  classifier::Weights token_weights{classifier::Outcomes(boundary_answers)};
  classifier::Weights sentence_weights{classifier::Outcomes(boundary_answers)};
  Expansions expansions;
  classifier::Weights expansion_weights{classifier::Outcomes(1)};

  void save(io::ModelWriter& writer) const;
  /// The weights of the first layout were not packed.
  static Conventions load(io::ModelReader& reader, bool is_first_layout);
};

}  // namespace interlin::segment
