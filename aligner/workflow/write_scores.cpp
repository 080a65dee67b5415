#include "aligner/workflow/write_scores.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include "aligner/engine/decoding/pair_score.hpp"
#include "aligner/workflow/result_lines.hpp"

namespace interlin::aligner {
namespace {

struct Lines {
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

std::string_view name_of(PairScore::Flaw flaw) {
  switch (flaw) {
    case PairScore::Flaw::empty_side:
      return "empty side";
    case PairScore::Flaw::untranslated:
      return "untranslated";
    case PairScore::Flaw::incomplete:
      return "incomplete";
    default:
      return "unrelated";
  }
}

/// Why a pair is rejected, or nothing.
std::string_view objection(const Record& record, const PairScore& score, const ScoreSinks& output) {
  if (!record.problem.empty()) return "bad line";
  if (rounded(score.value) < output.threshold) return name_of(score.flaw);
  const bool joins_at_bars =
      output.kept && !output.kept_targets && output.separator == PairSeparator::bars;
  const bool holds_bars = holds_spaced_bars(record.source) || holds_spaced_bars(record.target);
  return joins_at_bars && holds_bars ? "holds the separator" : "";
}

/// Appends the text as it is, but for tabs that would end its column.
void append_verbatim(std::string& line, std::string_view text, bool in_column) {
  line += text;
  if (in_column) std::replace(line.end() - text.size(), line.end(), '\t', ' ');
}

void keep(const Record& record, const ScoreSinks& output, Lines& lines) {
  const bool in_columns = !output.kept_targets && output.separator == PairSeparator::tab;
  append_verbatim(lines.kept, record.source, in_columns);
  lines.kept += output.kept_targets ? "\n" : in_columns ? "\t" : " ||| ";
  std::string& targets = output.kept_targets ? lines.kept_targets : lines.kept;
  append_verbatim(targets, record.target, in_columns);
  targets += '\n';
}

void reject(const Record& record, std::size_t position, double score, std::string_view reason,
            std::string& line) {
  append_on_one_line(line, record.id.empty() ? std::to_string(position + 1) : record.id);
  fmt::format_to(std::back_inserter(line), "\t{:.6f}\t{}", score, reason);
  for (const Side side : both_sides) append_on_one_line(line += '\t', record.text(side));
  line += '\n';
}

}  // namespace

std::size_t write_score_lines(BatchSource& source, const Model& model, const ScoreSinks& output) {
  std::vector<PairPresenter> presenters = presenters_for(source, LinksOver::words);
  const auto visit = [&](const Batch& batch, const DecodedPair& alignment, Lines& lines) {
    const PairScore score = score_pair(alignment);
    const Record record = batch.records.size() > 0 ? batch.records[alignment.pair] : Record{};
    if (!record.id.empty()) {
      append_tokens(lines.scores, presenters[thread_index()].present(record, {}));
    }
    fmt::format_to(std::back_inserter(lines.scores), "{:.6f}\n", rounded(score.value));

    const std::string_view reason = objection(record, score, output);
    if (reason.empty()) {
      ++lines.kept_count;
      if (output.kept) keep(record, output, lines);
    } else if (output.rejected) {
      reject(record, batch.first_pair + alignment.pair, rounded(score.value), reason,
             lines.rejected);
    }
  };

  std::size_t kept_count = 0;
  align_batches<Lines>(source, model, {}, visit, [&](const Batch&, Lines& lines) {
    const auto pass_on = [](std::string& text, const LineSink& sink) {
      if (sink) sink(text);
      text.clear();
    };
    pass_on(lines.kept, output.kept);
    pass_on(lines.kept_targets, output.kept_targets);
    pass_on(lines.rejected, output.rejected);
    pass_on(lines.scores, output.scores);
    kept_count += std::exchange(lines.kept_count, 0);
  });
  return kept_count;
}

}  // namespace interlin::aligner
