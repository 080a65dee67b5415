#include "interlin/aligner/transfer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/markup/carry_markup.hpp"
#include "aligner/markup/marked_records.hpp"
#include "aligner/words/pipeline/bitext_run.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {
namespace {

BitextRun::Needs needs_of(const Bitext& bitext, const ModelSource& model, bool has_tags) {
  using enum BitextFormat;
  const BitextFormat format = bitext.format();
  if (is_table(format) || format == po || format == mo || format == conllu || format == usfm ||
      (holds_raw_records(format) && !names_one_file(bitext.paths()))) {
    throw UsageError("markup is carried in lines, TSV, JSON lines, or one TMX or XLIFF file");
  }
  if (bitext.options().subwords != Subwords::none)
    throw UsageError("markup is carried between whole words; join the pieces, and leave out " +
                     setting("subwords"));
  // A saved model cuts the text as it was trained.
  return {.tokenisation =
              std::holds_alternative<Aligner>(model) ? Tokenisation::own : Tokenisation::words,
          .whole_records = true,
          .open = [&bitext, has_tags] { return open_marked_records(bitext, has_tags); }};
}

using Targets = std::vector<MarkedTarget>;

/// Calls `collect(batch, targets)` for each batch, in order.
template <class Collect>
void carry_all(BitextRun& run, BitextFormat format, Collect collect) {
  BatchSource& pairs = run.pass(Keep::records);
  auto carriers = per_thread<MarkupCarrier>(pairs.threads(), format, run.reading().splitting());
  align_batches<Targets>(
      pairs, run.model(), {},
      [&](const Batch& batch, const DecodedPair& pair, Targets& targets) {
        targets.push_back(carriers[thread_index()].carry(batch.records, pair));
      },
      [&](const Batch& batch, Targets& targets) { collect(batch, std::exchange(targets, {})); });
}

/// The records' bytes, with these in place of the targets of their pairs.
std::string with_targets(const RecordBatch& records, const Targets& targets) {
  std::string bytes;
  records.for_each_record([&](const Record& record, std::size_t pair) {
    std::vector<Replacement> changes;
    for (const Segment& segment : record.segments) {
      if (segment.counts()) changes.push_back({segment.places.target, targets[pair++].text});
    }
    bytes += replace_all(record.bytes, std::move(changes));
  });
  return bytes;
}

void require_own_name(const std::string& path, BitextFormat format) {
  const bool is_lines = format == BitextFormat::text || format == BitextFormat::tsv;
  if (format_by_extension(path) == format && !is_lines) return;
  io::require_extension(path, {is_lines ? "html" : "", format == BitextFormat::jsonl ? "" : "xml"},
                        "the marked targets",
                        is_lines ? "name a .txt file" : "give it the input's extension");
}

}  // namespace

std::vector<MarkedTarget> transfer(const Bitext& bitext, const ModelSource& model,
                                   const Execution& execution) {
  BitextRun run(bitext, model, execution, needs_of(bitext, model, true));
  Targets all;
  carry_all(run, bitext.format(), [&](const Batch&, Targets targets) {
    std::ranges::move(targets, std::back_inserter(all));
  });
  run.finish("");
  return all;
}

std::vector<LabelledSpan> transfer_spans(const Aligner& aligner, const TextPair& pair,
                                         std::vector<LabelledSpan> spans,
                                         const Execution& execution) {
  require_within_source(spans, pair.source);
  const Bitext bitext = Bitext::of_pairs({pair});
  BitextRun run(bitext, aligner, execution, needs_of(bitext, aligner, false));
  MarkupCarrier carrier(bitext.format(), run.reading().splitting());
  align_batches<bool>(
      run.pass(Keep::records), run.model(), {},
      [&](const Batch& batch, const DecodedPair& only, bool&) {
        spans = carrier.carry(batch.records[0], only, spans);
      },
      [](const Batch&, bool&) {});
  return spans;
}

void write_transfer(const Bitext& bitext, const std::string& path, const ModelSource& model,
                    const Execution& execution) {
  const bool is_xml = holds_raw_records(bitext.format());
  BitextRun run(bitext, model, execution, needs_of(bitext, model, true));
  require_own_name(path, bitext.format());
  const io::Sink sink = run.open_output(path);
  std::size_t doubtful = 0;
  carry_all(run, bitext.format(), [&](const Batch& batch, const Targets& targets) {
    std::string text;
    for (std::size_t index = 0; index < targets.size(); ++index) {
      const Segment pair = batch.records[index];
      if (is_xml && pair.state == State::bad_line)
        throw Error(fmt::format("{}; a unit cannot be passed over, or the file would lack it",
                                pair.problem));
      if (!is_xml) text.append(targets[index].text) += '\n';
      doubtful += targets[index].doubtful.size();
      if (targets[index].doubtful.empty()) continue;
      execution.progress->note(
          fmt::format("{}: no sure place for {}",
                      is_xml ? fmt::format("unit {}", pair.id)
                             : fmt::format("line {}", batch.first_pair + index + 1),
                      fmt::join(targets[index].doubtful, " ")));
    }
    sink(is_xml ? with_targets(batch.records, targets) : text);
  });
  run.finish(fmt::format("tags or spans without a sure place: {}", doubtful));
}

}  // namespace interlin::aligner
