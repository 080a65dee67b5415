#include "aligner/workflow/write_scores.hpp"

#include <cmath>
#include <initializer_list>
#include <utility>

#include <fmt/core.h>

#include "aligner/formats/pair_reader.hpp"
#include "aligner/formats/table_writer.hpp"
#include "aligner/workflow/pair_details.hpp"
#include "aligner/workflow/result_lines.hpp"

namespace interlin::aligner {
namespace {

struct ScoredLines {
  std::string scores;
  std::string kept;
  std::string kept_targets;
  std::string rejected;
  std::size_t kept_count = 0;
};

/// As it is written, so that the threshold divides the written scores exactly.
double rounded(double score) {
  constexpr double scale = 1e6;
  return std::round(score * scale) / scale;
}

/// Why a pair is rejected, or nothing.
std::string_view objection(const Record& record, const PairScore& score, const ScoreSinks& output) {
  if (!record.problem.empty()) return "bad line";
  if (rounded(score.value) < output.threshold) return name_of(score.flaw);
  const bool joins_at_bars =
      output.kept && !output.kept_targets && output.writer.format == BitextFormat::text;
  const bool holds_bars = holds_spaced_bars(record.source) || holds_spaced_bars(record.target);
  return joins_at_bars && holds_bars ? "holds the separator" : "";
}

void keep(const Record& record, const Batch& batch, const ScoreSinks& output, ScoredLines& lines) {
  if (output.kept_targets) {
    lines.kept.append(record.source) += '\n';
    lines.kept_targets.append(record.target) += '\n';
  } else if (output.kept) {
    output.writer.append(lines.kept, record, batch.languages);
  }
}

}  // namespace

std::size_t write_score_lines(BatchSource& source, const Model& model, const ScoreSinks& output) {
  std::vector<PairPresenter> presenters = presenters_for(source, LinksOver::words);
  const auto visit = [&](const Batch& batch, const DecodedPair& alignment, ScoredLines& lines) {
    const Record record = batch.records[alignment.pair];
    const PairScore score = score_record(record, alignment, model);
    if (!record.id.empty()) {
      append_tokens(lines.scores, presenters[thread_index()].present(record, {}));
    }
    const std::string value = fmt::format("{:.6f}", rounded(score.value));
    lines.scores.append(value) += '\n';

    lines.kept += record.frame;
    const std::string_view reason = objection(record, score, output);
    if (reason.empty()) {
      ++lines.kept_count;
      keep(record, batch, output, lines);
    } else if (output.rejected) {
      const std::string line = std::to_string(batch.first_pair + alignment.pair + 1);
      append_row(
          lines.rejected,
          {record.id.empty() ? line : record.id, value, reason, record.source, record.target},
          output.rejected_as_csv);
    }
  };

  std::size_t kept_count = 0;
  bool is_open = !output.kept;
  if (output.rejected && output.rejected_as_csv)
    output.rejected("\uFEFFid,score,reason,source,target\r\n");
  align_batches<ScoredLines>(source, model, scoring, visit,
                             [&](const Batch& batch, ScoredLines& lines) {
                               if (!std::exchange(is_open, true))
                                 output.kept(output.writer.opening(batch.languages));
                               const auto pass_on = [](std::string& text, const io::Sink& sink) {
                                 if (sink) sink(text);
                                 text.clear();
                               };
                               pass_on(lines.kept, output.kept);
                               pass_on(lines.kept_targets, output.kept_targets);
                               pass_on(lines.rejected, output.rejected);
                               pass_on(lines.scores, output.scores);
                               kept_count += std::exchange(lines.kept_count, 0);
                             });
  if (!is_open) output.kept(output.writer.opening({}));
  if (output.kept) output.kept(output.writer.closing());
  return kept_count;
}

}  // namespace interlin::aligner
