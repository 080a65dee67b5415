#pragma once

#include <cstddef>

#include "aligner/bitext/partition.hpp"
#include "aligner/cleaning/verdicts.hpp"
#include "aligner/words/pipeline/write_links.hpp"
#include "interlin/io/sink.hpp"

namespace interlin::aligner {

/// Where scores and pairs go.
struct ScoreSinks {
  /// A pair with a lower score is rejected.
  double threshold = 0.5;
  /// If it is set, a number for each pair, after its id and its tokens if it has an id.
  io::Sink scores = {};
  /// If there is one, the batches must hold whole records.
  Partition* partition = nullptr;
  /// If there are any, they overrule the model and the threshold.
  const Verdicts* verdicts = nullptr;
};

/// Scores every pair, and returns how many are kept. A stored bitext must have kept its records.
std::size_t write_score_lines(BatchSource& source, const Model& model, const ScoreSinks& output);

}  // namespace interlin::aligner
