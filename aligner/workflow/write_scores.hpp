#pragma once

#include <cstddef>

#include "aligner/formats/record_writer.hpp"
#include "aligner/workflow/write_links.hpp"
#include "interlin/io/sink.hpp"

namespace interlin::aligner {

/// Where scores and pairs go. A sink that is not set gets nothing.
struct ScoreSinks {
  /// A pair with a lower score is rejected.
  double threshold = 0.5;
  /// A number for each pair, after its id and its tokens if it has an id.
  io::Sink scores = {};
  /// The kept pairs, as `writer` writes them, up to the frame that closes the input; or only their
  /// sources, if `kept_targets` is set.
  io::Sink kept = {};
  io::Sink kept_targets = {};
  RecordWriter writer = {};
  /// A row for each: the line or id, the score, the reason, the source, the target.
  io::Sink rejected = {};
  bool rejected_as_csv = false;
};

/// Scores every pair, and returns how many reached the threshold. A stored bitext must have kept
/// its records.
std::size_t write_score_lines(BatchSource& source, const Model& model, const ScoreSinks& output);

}  // namespace interlin::aligner
