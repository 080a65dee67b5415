#include "aligner/words/pipeline/bitext_stream.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// Counts the pairs in which a token holds a space that does not end tokens.
std::size_t count_odd_spaces(const PairBatch& pairs) {
  std::vector<bool> marked(pairs.size());
  for (const Side side : both_sides) {
    const Sentences& sentences = pairs.sides[side];
    std::vector<bool> spaced(sentences.forms.size());
    bool any = false;
    for (FormId form = 0; form < spaced.size(); ++form) {
      const std::string_view token = sentences.forms[form];
      if (text::is_ascii(token)) continue;
      for (std::size_t at = 0; at < token.size();) {
        if (text::is_space(text::next_character(token, at))) spaced[form] = any = true;
      }
    }
    for (std::size_t pair = 0; any && pair < pairs.size(); ++pair) {
      if (std::ranges::any_of(sentences[pair], [&](FormId form) { return spaced[form]; })) {
        marked[pair] = true;
      }
    }
  }
  return std::count(marked.begin(), marked.end(), true);
}

}  // namespace

BitextStream::BitextStream(RecordReader& records, const ReadSettings& options,
                           const Execution& execution)
    : records_(records),
      options_(options),
      execution_(execution),
      reader_(records, options, execution) {
  splitters_.reserve(execution.threads);
  for (int thread = 0; thread < execution.threads; ++thread) {
    splitters_.push_back({TokenSplitter(options.splitting()), TokenSplitter(options.splitting())});
  }
}

bool BitextStream::begin(Batch& batch) {
  if (batch_count_ == 0) execution_.progress->begin("reading pairs", 0);
  batch.index = batch_count_++;
  batch.first_pair = reader_.pair_count();
  if (!reader_.fill(batch.records)) return false;
  batch.languages = reader_.languages();
  if (swap_check_) check_sides(*swap_check_, batch.records);
  execution_.progress->advance(batch.records.size());
  return true;
}

void BitextStream::check_sides(SwapCheck& check, const RecordBatch& records) {
  // Spread over the batch, so that a few odd lines at the top of a file decide nothing.
  const std::size_t stride = 1 + records.size() / 100;
  BySide<TokenSplitter>& splitters = splitters_[thread_index()];
  for (std::size_t index = 0; index < records.size() && check.is_open(); index += stride) {
    const Segment pair = records[index];
    check.add(
        {splitters.source.split(pair, Side::source), splitters.target.split(pair, Side::target)});
  }
  check.require_straight(records_.name());
}

void BitextStream::complete(Batch& batch) {
  batch.pairs = {};
  if (!execution_.cluster->owns(batch.index)) return;
  BySide<TokenSplitter>& splitters = splitters_[thread_index()];
  PairBatchBuilder builder(options_.text);
  std::size_t whole = 0;
  for (std::size_t index = 0; index < batch.records.size(); ++index) {
    const Segment pair = batch.records[index];
    const auto source = splitters.source.split(pair, Side::source);
    const auto target = splitters.target.split(pair, Side::target);
    builder.add(source, target);
    if (!source.empty() && !target.empty()) ++whole;
  }
  batch.pairs = builder.finish();
  whole_pairs_ += whole;
  pairs_with_odd_spaces_ += count_odd_spaces(batch.pairs);
}

void BitextStream::share_counts() {
  for (std::atomic<std::size_t>* count : {&whole_pairs_, &pairs_with_odd_spaces_}) {
    auto sum = static_cast<std::int64_t>(*count);
    execution_.cluster->sum({&sum, 1});
    *count = sum;
  }
}

void BitextStream::require_pairs() const {
  if (whole_pairs_ + reader_.unneeded_count() > 0) return;
  throw Error(
      fmt::format("{}: the corpus is empty, with no pair that has text on both sides ({}); give "
                  "one that has some",
                  records_.name(), summary()));
}

std::string BitextStream::summary() const {
  std::string line = fmt::format("pairs: {}", reader_.pair_count() + reader_.unneeded_count());
  const auto add = [&](std::string_view what, std::size_t count) {
    if (count > 0) line += fmt::format("; {}: {}", what, count);
  };
  add("bad lines skipped", reader_.bad_line_count());
  add("with an empty side", reader_.pair_count() - whole_pairs_ - reader_.bad_line_count());
  add("with a no-break or other Unicode space inside a token", pairs_with_odd_spaces_);
  return line + reader_.describe_left_out();
}

}  // namespace interlin::aligner
