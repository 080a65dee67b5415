#pragma once

#include <cstddef>

#include "aligner/formats/pair_reader.hpp"
#include "aligner/workflow/write_links.hpp"

namespace interlin::aligner {

/// Where scores and pairs go. A sink that is not set gets nothing.
struct ScoreSinks {
  /// A pair with a lower score is rejected.
  double threshold = 0.5;
  /// A number for each pair, after its id and its tokens if it has an id.
  LineSink scores = {};
  /// The kept pairs, as they were written, with `separator` between the sides; or only their
  /// sources, if `kept_targets` is set.
  LineSink kept = {};
  LineSink kept_targets = {};
  PairSeparator separator = PairSeparator::bars;
  /// Tab-separated: the line or id, the score, the reason, the source, the target.
  LineSink rejected = {};
};

/// Scores every pair, and returns how many reached the threshold. A stored bitext must have kept
/// its records if they have ids or if pairs are to be written.
std::size_t write_score_lines(BatchSource& source, const Model& model, const ScoreSinks& output);

}  // namespace interlin::aligner
