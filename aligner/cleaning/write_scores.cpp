#include "aligner/cleaning/write_scores.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "aligner/cleaning/pair_details.hpp"
#include "aligner/words/pipeline/result_lines.hpp"

namespace interlin::aligner {
namespace {

struct ScoredPairs {
  std::string lines;
  std::vector<Verdict> verdicts;
};

/// As it is written, so that the threshold divides the written scores exactly.
double rounded(double score) {
  constexpr double scale = 1e6;
  return std::round(score * scale) / scale;
}

}  // namespace

std::size_t write_score_lines(BatchSource& source, const Model& model, const ScoreSinks& output) {
  std::vector<PairPresenter> presenters = presenters_for(source, LinksOver::words);
  std::size_t passed = 0;
  align_batches<ScoredPairs>(
      source, model, scoring,
      [&](const Batch& batch, const DecodedPair& alignment, ScoredPairs& scored) {
        const Segment pair = batch.records[alignment.pair];
        const auto [value, flaw] = score_segment(pair, alignment, model);
        scored.verdicts.push_back({rounded(value) < output.threshold ? name_of(flaw) : "",
                                   fmt::format("{:.6f}", rounded(value))});
        if (!pair.id.empty())
          append_tokens(scored.lines, presenters[thread_index()].present(pair, {}));
        scored.lines.append(scored.verdicts.back().score) += '\n';
      },
      [&](const Batch& batch, ScoredPairs& scored) {
        if (output.partition != nullptr)
          output.partition->add(batch.records, batch.first_pair, scored.verdicts, batch.languages);
        if (output.scores) output.scores(scored.lines);
        passed += std::ranges::count(scored.verdicts, "", &Verdict::reason);
        scored.lines.clear();
        scored.verdicts.clear();
      });
  return output.partition != nullptr ? output.partition->kept_pairs() : passed;
}

}  // namespace interlin::aligner
