#pragma once

#include "interlin/io/model_file.hpp"
#include "tagger/loglinear/weights.hpp"
#include "tagger/segmentation/boundaries.hpp"
#include "tagger/segmentation/expansions.hpp"
#include "tagger/segmentation/token_list.hpp"

namespace interlin::tagger {

/// How a treebank cuts text into sentences, tokens and words. The default is ICU's rules, with web
/// and mail addresses kept whole.
struct Conventions {
  TokenList known;
  /// Whether tokens may hold spaces.
  bool joins_across_spaces = false;
  Weights token_weights{Outcomes(boundary_answers)};
  Weights sentence_weights{Outcomes(boundary_answers)};
  Expansions expansions;
  Weights expansion_weights{Outcomes(1)};

  void save(io::ModelWriter& writer) const;
  static Conventions load(io::ModelReader& reader);
};

}  // namespace interlin::tagger
