#pragma once

#include "interlin/io/model_file.hpp"
#include "interlin/learn/weights.hpp"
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
  /// Whether the rules for abbreviations and dialogue overrule the weights.
  bool follows_rules = true;
  learn::Weights token_weights{learn::Outcomes(boundary_answers)};
  learn::Weights sentence_weights{learn::Outcomes(boundary_answers)};
  Expansions expansions;
  learn::Weights expansion_weights{learn::Outcomes(1)};

  void save(io::ModelWriter& writer) const;
  /// The first layout had no rules, and its weights were not packed.
  static Conventions load(io::ModelReader& reader, bool is_first_layout);
};

}  // namespace interlin::segment
