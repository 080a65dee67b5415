#include "aligner/formats/batch_reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "aligner/engine/corpus/pair_batch.hpp"
#include "interlin/io/line_reader.hpp"

namespace interlin::aligner {
namespace {

/// How many of the first records show whether a side is segmented.
constexpr std::size_t spacing_sample = 500;
/// A stream's batches are most of its memory beside the model, and each thread has several.
constexpr std::size_t streamed_batch_bytes = batch_text_bytes / 2;

}  // namespace

BatchReader::BatchReader(RecordReader& records, const ReadSettings& options,
                         const Execution& execution)
    : records_(records), options_(options), execution_(execution), splitter_(options.splitting()) {
  if (options.text.tokenisation == Tokenisation::own && !options.trust_tokens) {
    spacing_.emplace();
  }
}

bool BatchReader::fill(RecordBatch& batch) {
  batch.clear();
  const std::size_t full = options_.answer_promptly ? streamed_batch_bytes : batch_text_bytes;
  while (!finished_ && batch.text_bytes() < full) {
    if (options_.answer_promptly && batch.size() > 0 && records_.would_block()) break;
    finished_ = !add_next(batch);
    if (!finished_) ++record_count_;
  }
  require_segmented();
  return batch.size() > 0;
}

bool BatchReader::add_next(RecordBatch& batch) {
  Record record;
  try {
    if (!records_.next(record)) return false;
    for (const Side side : both_sides) inspect(record, side);
    require_room(record);
    batch.add(record);
  } catch (const io::BadLine& problem) {
    if (!options_.skip_bad_lines) {
      throw Error(fmt::format("{} ({} gives such lines an empty result)", problem.message(),
                              setting("skip_bad_lines", switched_on)));
    }
    ++bad_line_count_;
    const std::string message = spell_settings(problem.message(), execution_.spelling);
    execution_.progress->note(fmt::format("skipped {}", message));
    batch.add({.id = record.id, .problem = message, .frame = record.frame});
  }
  return true;
}

void BatchReader::inspect(const Record& record, Side side) {
  const bool sampled = spacing_ && record_count_ < spacing_sample;
  if (!sampled && record.text(side).size() <= max_sentence_tokens) return;
  const auto tokens = splitter_.split(record.text(side));
  const std::size_t length = std::max(tokens.size(), splitter_.piece_extents().size());
  if (length > max_sentence_tokens) {
    throw io::BadLine(
        records_.name(), records_.place(),
        fmt::format("the {} has {} tokens, and the limit is {}; split the pair into sentences",
                    name_of(side), length, max_sentence_tokens));
  }
  if (spacing_ && sampled) (*spacing_)[side].add(tokens);
}

void BatchReader::require_room(const Record& record) {
  // A token takes two bytes with its space, and even the least bound has room for this many cells.
  constexpr std::size_t few_cells = 250'000;
  if (!options_.memory || record.source.size() * record.target.size() < 4 * few_cells) return;
  std::size_t cells = 1;
  for (const Side side : both_sides) cells *= splitter_.split(record.text(side)).size();
  try {
    options_.memory->threads_that_fit(1, cells);
  } catch (const Error& problem) {
    throw io::BadLine(records_.name(), records_.place(), problem.message());
  }
}

void BatchReader::require_segmented() const {
  for (const Side side : both_sides) {
    if (!spacing_ || !(*spacing_)[side].finds_unsegmented()) continue;
    throw Error(fmt::format(
        "{}: the {} side has no spaces between its words; pass {} to cut it into words, or {} if "
        "its tokens are as you want them",
        records_.name(), name_of(side), setting("tokenize", switched_on),
        setting("keep_tokens", switched_on)));
  }
}

}  // namespace interlin::aligner
