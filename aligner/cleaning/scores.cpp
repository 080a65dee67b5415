#include "interlin/aligner/scores.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/cleaning/pair_details.hpp"
#include "aligner/cleaning/scores.hpp"
#include "aligner/words/pipeline/bitext_run.hpp"
#include "aligner/words/pipeline/write_links.hpp"
#include "interlin/io/file_name.hpp"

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

Verdict judge(const Segment& pair, const DecodedPair& alignment, const Model& model,
              const ScoreSinks& output) {
  if (const auto accepts =
          output.verdicts == nullptr ? std::nullopt : output.verdicts->accepts(pair))
    return *accepts ? Verdict{"", "1.000000"} : Verdict{"rejected by the reviewer", "0.000000"};
  const auto [value, flaw] = score_segment(pair, alignment, model);
  return {rounded(value) < output.threshold ? name_of(flaw) : "",
          fmt::format("{:.6f}", rounded(value))};
}

}  // namespace

std::size_t write_score_lines(BatchSource& source, const Model& model, const ScoreSinks& output) {
  std::vector<PairPresenter> presenters = presenters_for(source, LinksOver::words);
  std::size_t passed = 0;
  align_batches<ScoredPairs>(
      source, model, scoring,
      [&](const Batch& batch, const DecodedPair& alignment, ScoredPairs& scored) {
        const Segment pair = batch.records[alignment.pair];
        scored.verdicts.push_back(judge(pair, alignment, model, output));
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

std::vector<float> score(const Bitext& bitext, const ModelSource& model,
                         const Execution& execution) {
  using Scores = std::vector<float>;
  BitextRun run(bitext, model, execution, {.calibrates_scores = true});
  BatchSource& pairs = run.pass(Keep::records);
  Scores all;
  align_batches<Scores>(
      pairs, run.model(), scoring,
      [&](const Batch& batch, const DecodedPair& pair, Scores& scores) {
        scores.push_back(score_segment(batch.records[pair.pair], pair, run.model()).value);
      },
      [&](const Batch&, Scores& scores) {
        all.insert(all.end(), scores.begin(), scores.end());
        scores.clear();
      });
  run.finish("");
  return all;
}

void write_scores(const Bitext& bitext, const ScoreOutput& output, const ModelSource& model,
                  const Execution& execution) {
  require_valid(output);
  if (output.kept.empty() && !output.kept_target.empty()) {
    throw UsageError(fmt::format("{} needs {}", setting("kept_target"), setting("kept")));
  }
  const bool has_ids = aligner::has_ids(bitext.format());
  io::require_extension(output.scores, {has_ids ? "" : "tsv", has_ids ? "" : "csv"}, "the scores",
                        "name a .txt file; the clean pairs go to " + setting("kept"));
  const Verdicts verdicts(output.verdicts);
  Partition partition(
      bitext,
      {.kept = output.kept, .kept_target = output.kept_target, .rejected = output.rejected});
  const bool hands_on = !output.kept.empty() || !output.rejected.empty();
  BitextRun run(bitext, model, execution,
                {.inputs = {output.verdicts},
                 .languages = output.languages,
                 .whole_records = hands_on,
                 .calibrates_scores = true});
  const io::Sink scores = output.scores.empty() ? io::Sink() : run.open_output(output.scores);
  partition.open([&](const std::string& path) { return run.open_output(path); });
  BatchSource& pairs = run.pass(Keep::records);
  const std::size_t kept = write_score_lines(
      pairs, run.model(), {output.threshold, scores, hands_on ? &partition : nullptr, &verdicts});
  if (execution.cluster->size() == 1) verdicts.report(*execution.progress);
  partition.finish(execution);
  run.finish(fmt::format("kept at a threshold of {}: {}", output.threshold, kept));
}

}  // namespace interlin::aligner
