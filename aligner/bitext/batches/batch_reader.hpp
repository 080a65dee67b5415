#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "aligner/bitext/batches/record_batch.hpp"
#include "aligner/bitext/batches/token_splitter.hpp"
#include "aligner/bitext/record_reader.hpp"
#include "aligner/corpus/memory_plan.hpp"
#include "interlin/execution/execution.hpp"

namespace interlin::aligner {

/// Is given a pair and its position.
using PairTest = std::function<bool(const Segment&, std::size_t)>;

struct ReadSettings {
  TextSettings text = {};
  Subwords subwords = Subwords::none;
  /// Take the input's own tokens even where they look like whole unsegmented sentences.
  bool trust_tokens = false;
  /// Give a bad line an empty pair and a note, instead of refusing it.
  bool skip_bad_lines = false;
  /// End a batch early when a pipe has no more to give. Never for training, whose batches must
  /// depend on the text alone.
  bool answer_promptly = false;
  /// These tags hold, whatever the file says.
  BySide<std::string> languages = {};
  /// A pair that could not be aligned within this is a bad line.
  std::optional<MemoryPlan> memory = {};
  /// Batches are to hold whole records, and not only their pairs.
  bool whole_records = false;
  /// The pairs are for a model, so their tokens must suit one.
  bool checks_tokens = true;
  /// A pair that fails this is passed over, and later ones without an id get their number as one.
  /// Not for whole records.
  PairTest is_needed = nullptr;

  Splitting splitting() const { return {text.tokenisation, subwords}; }
};

/// How many segments were no pairs, by the name of their state.
using LeftOut = std::map<std::string_view, std::size_t>;

/// Gathers records into batches, and refuses what could not be aligned.
class BatchReader {
 public:
  BatchReader(RecordReader& records, const ReadSettings& options, const Execution& execution);

  /// Replaces what `batch` holds, or returns false at the end. A batch may have no pair.
  bool fill(RecordBatch& batch);

  /// As the settings name them, or else the records so far.
  BySide<std::string> languages() const;
  /// Without those that were not needed.
  std::size_t pair_count() const { return pair_count_; }
  std::size_t bad_line_count() const { return bad_line_count_; }
  std::size_t unneeded_count() const { return unneeded_count_; }
  const LeftOut& left_out() const { return left_out_; }
  /// Those, as the end of a summary.
  std::string describe_left_out() const;

 private:
  void add(Record record, RecordBatch& batch);
  bool is_unneeded(const Segment& pair) const;
  std::string problem_of(const Segment& pair);
  std::string skip(const std::string& message, const std::string& detail);
  void require_segmented() const;

  RecordReader& records_;
  ReadSettings options_;
  Execution execution_;
  TokenSplitter splitter_;
  std::optional<BySide<SpacingCheck>> spacing_;
  std::vector<Segment> checked_;
  /// The problems and ids that `checked_` refers to.
  std::deque<std::string> made_texts_;
  /// The text in the batch so far, of pairs and of the rest.
  std::size_t pair_bytes_ = 0;
  std::size_t other_bytes_ = 0;
  LeftOut left_out_;
  std::size_t pair_count_ = 0;
  std::size_t bad_line_count_ = 0;
  std::size_t unneeded_count_ = 0;
  bool finished_ = false;
};

}  // namespace interlin::aligner
