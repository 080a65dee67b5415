#include "interlin/aligner/scores.hpp"

#include <fmt/core.h>

#include "aligner/api/bitext_run.hpp"
#include "aligner/engine/decoding/pair_score.hpp"
#include "aligner/formats/formats.hpp"
#include "aligner/workflow/write_scores.hpp"

namespace interlin::aligner {
namespace {

void check(const ScoreOutput& output) {
  require_within("threshold", output.threshold, 0, 1);
  if (output.kept.empty() && !output.kept_target.empty()) {
    throw UsageError(fmt::format("{} needs {}", setting("kept_target"), setting("kept")));
  }
  const BitextFormat format = format_of({.paths = {output.kept}});
  if (format != BitextFormat::text && format != BitextFormat::tsv) {
    throw UsageError(setting("kept") + " writes plain lines; name a .txt or a .tsv file");
  }
}

}  // namespace

std::vector<float> score(const Bitext& bitext, const ModelSource& model,
                         const Execution& execution) {
  using Scores = std::vector<float>;
  BitextRun run(bitext, model, execution, {});
  BatchSource& pairs = run.pass(Keep::tokens);
  Scores all;
  align_batches<Scores>(
      pairs, run.model(), {},
      [](const Batch&, const DecodedPair& pair, Scores& scores) {
        scores.push_back(score_pair(pair).value);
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
  check(output);
  BitextRun run(bitext, model, execution, {});
  const auto open = [&](const std::string& path) {
    return path.empty() ? LineSink() : run.open_output(path);
  };
  const ScoreSinks sinks{.threshold = output.threshold,
                         .scores = open(output.scores),
                         .kept = open(output.kept),
                         .kept_targets = open(output.kept_target),
                         .separator = separator_of(output.kept),
                         .rejected = open(output.rejected)};
  const bool needs_text = holds_raw_records(bitext.format()) || sinks.kept || sinks.rejected;
  BatchSource& pairs = run.pass(needs_text ? Keep::records : Keep::tokens);
  const std::size_t kept = write_score_lines(pairs, run.model(), sinks);
  run.finish(fmt::format("kept at a threshold of {}: {}", output.threshold, kept));
}

}  // namespace interlin::aligner
