#include "interlin/aligner/scores.hpp"

#include <fmt/core.h>

#include "aligner/api/bitext_run.hpp"
#include "aligner/formats/formats.hpp"
#include "aligner/workflow/pair_details.hpp"
#include "aligner/workflow/write_scores.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/setting_range.hpp"

namespace interlin::aligner {
namespace {

void check(const ScoreOutput& output) {
  require_within("threshold", output.threshold, 0, 1);
  if (output.kept.empty() && !output.kept_target.empty()) {
    throw UsageError(fmt::format("{} needs {}", setting("kept_target"), setting("kept")));
  }
  for (const std::string& side : {output.kept, output.kept_target}) {
    if (!output.kept_target.empty())
      io::require_extension(side, {}, "one side's lines", "name it for its language");
  }
  io::require_extension(output.rejected, {"tsv", "csv"}, "the rejected pairs",
                        "name a .tsv or a .csv file");
}

/// In the input's own format, records stay whole.
RecordWriter writer_for(const ScoreOutput& output, const Bitext& bitext) {
  using enum BitextFormat;
  if (!output.kept_target.empty()) return {};
  const BitextFormat format = format_by_extension(output.kept);
  const BitextFormat own = bitext.format() == mo ? po : bitext.format();
  if (format == own && format != text && format != conllu && names_one_file(bitext.paths()))
    return {format, true};
  io::require_extension(output.kept, {"tsv", "csv", "tmx"}, "these pairs",
                        "name a .txt, .tsv, .csv or .tmx file");
  return {format};
}

}  // namespace

std::vector<float> score(const Bitext& bitext, const ModelSource& model,
                         const Execution& execution) {
  using Scores = std::vector<float>;
  BitextRun run(bitext, model, execution, {.yardstick = true});
  BatchSource& pairs = run.pass(Keep::records);
  Scores all;
  align_batches<Scores>(
      pairs, run.model(), scoring,
      [&](const Batch& batch, const DecodedPair& pair, Scores& scores) {
        scores.push_back(score_record(batch.records[pair.pair], pair, run.model()).value);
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
  const bool has_ids = holds_raw_records(bitext.format());
  io::require_extension(output.scores, {has_ids ? "" : "tsv", has_ids ? "" : "csv"}, "the scores",
                        "name a .txt file; the clean pairs go to " + setting("kept"));
  const RecordWriter writer = writer_for(output, bitext);
  const bool joins_memories =
      writer.format == BitextFormat::tmx && has_ids && !names_one_file(bitext.paths());
  BitextRun run(bitext, model, execution,
                {.languages = output.languages,
                 .whole_records = writer.copies_file || joins_memories,
                 .yardstick = true});
  const auto open = [&](const std::string& path) {
    return path.empty() ? io::Sink() : run.open_output(path);
  };
  const ScoreSinks sinks{.threshold = output.threshold,
                         .scores = open(output.scores),
                         .kept = open(output.kept),
                         .kept_targets = open(output.kept_target),
                         .writer = writer,
                         .rejected = open(output.rejected),
                         .rejected_as_csv = io::format_extension(output.rejected) == "csv"};
  BatchSource& pairs = run.pass(Keep::records);
  const std::size_t kept = write_score_lines(pairs, run.model(), sinks);
  if (writer.copies_file) sinks.kept(run.records().closing_frame());
  run.finish(fmt::format("kept at a threshold of {}: {}", output.threshold, kept));
}

}  // namespace interlin::aligner
