#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "aligner/bitext/batches/batch_reader.hpp"
#include "aligner/words/pipeline/batch_source.hpp"
#include "aligner/words/pipeline/swap_check.hpp"

namespace interlin::aligner {

/// A bitext as it is read and cut into tokens, in flat memory.
class BitextStream : public BatchSource {
 public:
  /// `records` must outlive the stream.
  BitextStream(RecordReader& records, const ReadSettings& options, const Execution& execution);

  /// From now on, `begin` throws Error once the pairs are plainly the other way round from `model`,
  /// which must outlive the reading.
  void require_sides_of(const Model& model) { swap_check_.emplace(model); }

  bool begin(Batch& batch) override;
  void complete(Batch& batch) override;
  int threads() const override { return execution_.threads; }
  const ReadSettings& options() const override { return options_; }

  Cluster& cluster() const { return *execution_.cluster; }
  /// In a cluster, a rank leaves the batches that it does not own without pairs. At the end, this
  /// adds what the other ranks counted.
  void share_counts();
  /// Throws Error, with the reason, unless some pair so far had two sides.
  void require_pairs() const;
  bool has_left_out() const { return !reader_.left_out().empty(); }
  /// What has been read, in one line.
  std::string summary() const;

 private:
  void check_sides(SwapCheck& check, const RecordBatch& records);

  RecordReader& records_;
  ReadSettings options_;
  Execution execution_;
  BatchReader reader_;
  std::vector<BySide<TokenSplitter>> splitters_;  // For each thread.
  std::optional<SwapCheck> swap_check_;
  std::size_t batch_count_ = 0;
  std::atomic<std::size_t> whole_pairs_ = 0;
  std::atomic<std::size_t> pairs_with_odd_spaces_ = 0;
};

}  // namespace interlin::aligner
