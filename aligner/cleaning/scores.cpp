#include "interlin/aligner/scores.hpp"

#include <fmt/core.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/cleaning/pair_details.hpp"
#include "aligner/cleaning/write_scores.hpp"
#include "aligner/words/pipeline/bitext_run.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/options/setting_range.hpp"

namespace interlin::aligner {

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
  require_within("threshold", output.threshold, 0, 1);
  if (output.kept.empty() && !output.kept_target.empty()) {
    throw UsageError(fmt::format("{} needs {}", setting("kept_target"), setting("kept")));
  }
  const bool has_ids = holds_raw_records(bitext.format());
  io::require_extension(output.scores, {has_ids ? "" : "tsv", has_ids ? "" : "csv"}, "the scores",
                        "name a .txt file; the clean pairs go to " + setting("kept"));
  Partition partition(
      bitext,
      {.kept = output.kept, .kept_target = output.kept_target, .rejected = output.rejected});
  const bool hands_on = !output.kept.empty() || !output.rejected.empty();
  BitextRun run(
      bitext, model, execution,
      {.languages = output.languages, .whole_records = hands_on, .calibrates_scores = true});
  const io::Sink scores = output.scores.empty() ? io::Sink() : run.open_output(output.scores);
  partition.open([&](const std::string& path) { return run.open_output(path); });
  BatchSource& pairs = run.pass(Keep::records);
  const std::size_t kept = write_score_lines(
      pairs, run.model(), {output.threshold, scores, hands_on ? &partition : nullptr});
  partition.finish(execution);
  run.finish(fmt::format("kept at a threshold of {}: {}", output.threshold, kept));
}

}  // namespace interlin::aligner
