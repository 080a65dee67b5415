#include "aligner/bitext/batches/batch_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aligner/corpus/pair_batch.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

/// How many of the first records show whether a side is segmented.
constexpr std::size_t spacing_sample = 500;
/// A stream's batches are most of its memory beside the model, and each thread has several.
constexpr std::size_t streamed_batch_bytes = batch_text_bytes / 2;
/// What a segment counts for beside its text.
constexpr std::size_t segment_bytes = 24;

}  // namespace

BatchReader::BatchReader(RecordReader& records, const ReadSettings& options,
                         const Execution& execution)
    : records_(records), options_(options), execution_(execution), splitter_(options.splitting()) {
  if (options.checks_tokens && options.text.tokenisation == Tokenisation::own &&
      !options.trust_tokens) {
    spacing_.emplace();
  }
}

/// Where a batch ends changes what training learns, so that never depends on what the batch keeps.
bool BatchReader::fill(RecordBatch& batch) {
  batch.clear();
  pair_bytes_ = other_bytes_ = 0;
  const std::size_t full = options_.answer_promptly ? streamed_batch_bytes : batch_text_bytes;
  while (!finished_ && pair_bytes_ < full && other_bytes_ < 2 * full) {
    if (options_.answer_promptly && batch.size() > 0 && records_.would_block()) break;
    Record record;
    finished_ = !records_.next(record);
    if (!finished_) add(record, batch);
  }
  require_segmented();
  return pair_bytes_ + other_bytes_ > 0;
}

void BatchReader::add(Record record, RecordBatch& batch) {
  if (record.segments.empty()) other_bytes_ += segment_bytes + record.bytes.size();
  checked_.assign(record.segments.begin(), record.segments.end());
  made_texts_.clear();
  for (Segment& segment : checked_) {
    if (is_unneeded(segment)) {
      ++unneeded_count_;
      continue;
    }
    const std::size_t bytes =
        segment_bytes + segment.text.source.size() + segment.text.target.size();
    (segment.counts() ? pair_bytes_ : other_bytes_) += bytes;
    if (!segment.counts()) {
      ++left_out_[name_in(state_names, segment.state)];
      continue;
    }
    if (segment.state == State::bad_line) {
      segment.problem =
          made_texts_.emplace_back(skip(records_.problem(), std::string(segment.problem)));
    } else if (const std::string problem = problem_of(segment); !problem.empty()) {
      const io::BadLine line(records_.name(), records_.place(), problem);
      segment.problem = made_texts_.emplace_back(skip(line.message(), line.detail()));
      segment.state = State::bad_line;
    }
    ++pair_count_;
    if (unneeded_count_ > 0 && segment.id.empty())
      segment.id = made_texts_.emplace_back(std::to_string(pair_count_ + unneeded_count_));
    if (!options_.whole_records) batch.add(segment);
  }
  record.segments = checked_;
  if (options_.whole_records) batch.add(record);
}

/// A pair that is short of a side, or may be too long, is to be counted or refused as ever.
bool BatchReader::is_unneeded(const Segment& pair) const {
  const auto is_ordinary = [&](Side side) {
    return !text::trim(pair.text[side]).empty() && pair.text[side].size() <= max_sentence_tokens;
  };
  return options_.is_needed && pair.state == State::pair &&
         std::ranges::all_of(both_sides, is_ordinary) &&
         !options_.is_needed(pair, pair_count_ + unneeded_count_);
}

/// Returns the `detail` as users read it. Throws Error unless bad lines are to be skipped.
std::string BatchReader::skip(const std::string& message, const std::string& detail) {
  if (!options_.skip_bad_lines) {
    throw Error(fmt::format("{} ({} gives such lines an empty result)", message,
                            setting("skip_bad_lines", switched_on)));
  }
  ++bad_line_count_;
  execution_.progress->note("skipped " + spell_settings(message, execution_.spelling));
  return spell_settings(detail, execution_.spelling);
}

/// Why a pair cannot be aligned, or nothing.
std::string BatchReader::problem_of(const Segment& pair) {
  // A token takes two bytes with its space, and even the least bound has room for this many cells.
  constexpr std::size_t few_cells = 250'000;
  if (!options_.checks_tokens) return {};
  const bool is_sampled = spacing_ && pair_count_ < spacing_sample;
  const bool is_large =
      options_.memory && pair.text.source.size() * pair.text.target.size() >= 4 * few_cells;
  std::size_t cells = 1;
  for (const Side side : both_sides) {
    if (!is_sampled && !is_large && pair.text[side].size() <= max_sentence_tokens) continue;
    const auto tokens = splitter_.split(pair, side);
    const std::size_t length = std::max(tokens.size(), splitter_.piece_extents().size());
    if (length > max_sentence_tokens) {
      return fmt::format("the {} has {} tokens, and the limit is {}; split the pair into sentences",
                         name_of(side), length, max_sentence_tokens);
    }
    if (spacing_ && is_sampled) (*spacing_)[side].add(tokens);
    cells *= tokens.size();
  }
  try {
    if (options_.memory && is_large) options_.memory->threads_that_fit(1, cells);
  } catch (const Error& problem) {
    return problem.message();
  }
  return {};
}

BySide<std::string> BatchReader::languages() const {
  BySide<std::string> tags = records_.languages();
  for (const Side side : both_sides) {
    if (!options_.languages[side].empty()) tags[side] = options_.languages[side];
  }
  return tags;
}

std::string BatchReader::describe_left_out() const {
  std::string line;
  for (const auto& [reason, count] : left_out_)
    line += fmt::format("{} {} {}", line.empty() ? "; left out:" : ",", count, reason);
  return line;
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
