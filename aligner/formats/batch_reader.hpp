#pragma once

#include <cstddef>
#include <optional>

#include "aligner/engine/corpus/memory_plan.hpp"
#include "aligner/formats/record_batch.hpp"
#include "aligner/formats/spacing_check.hpp"
#include "aligner/formats/token_splitter.hpp"
#include "interlin/run/execution.hpp"

namespace interlin::aligner {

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

  Splitting splitting() const { return {text.tokenisation, subwords}; }
};

/// Gathers records into batches, and refuses what could not be aligned.
class BatchReader {
 public:
  BatchReader(RecordReader& records, const ReadSettings& options, const Execution& execution);

  /// Replaces what `batch` holds, or returns false at the end.
  bool fill(RecordBatch& batch);

  std::size_t record_count() const { return record_count_; }
  std::size_t bad_line_count() const { return bad_line_count_; }

 private:
  bool add_next(RecordBatch& batch);
  void inspect(const Record& record, Side side);
  void require_room(const Record& record);
  void require_segmented() const;

  RecordReader& records_;
  ReadSettings options_;
  Execution execution_;
  TokenSplitter splitter_;
  std::optional<BySide<SpacingCheck>> spacing_;
  std::size_t record_count_ = 0;
  std::size_t bad_line_count_ = 0;
  bool finished_ = false;
};

}  // namespace interlin::aligner
