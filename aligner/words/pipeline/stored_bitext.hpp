#pragma once

#include <cstddef>
#include <vector>

#include "aligner/corpus/corpus.hpp"
#include "aligner/words/pipeline/bitext_stream.hpp"
#include "interlin/io/spool.hpp"

namespace interlin::aligner {

/// Whether results will need the text as it was written, and not only its tokens.
enum class Keep { tokens, records };

/// A whole bitext, read once and kept within a bound on memory.
class StoredBitext {
 public:
  /// Reads all of `stream`. Throws Error if no pair has two sides.
  StoredBitext(BitextStream& stream, Keep keep, const MemoryPlan& memory = MemoryPlan());

  const Corpus& corpus() const { return corpus_; }
  const ReadSettings& options() const { return options_; }
  const BySide<std::string>& languages() const { return languages_; }
  /// The number of pairs, empty ones included.
  std::size_t size() const { return first_pairs_.back(); }

  /// Fetches pairs by their positions, which is quick where those rise.
  class Cursor {
   public:
    /// The bitext must have kept its records.
    explicit Cursor(const StoredBitext& bitext) : bitext_(bitext) {}
    /// Valid until the next call.
    Segment operator[](std::size_t position);

   private:
    const StoredBitext& bitext_;
    std::size_t batch_ = SIZE_MAX;
    RecordBatch records_;
  };

  /// One pass over the pairs.
  class Replay : public BatchSource {
   public:
    Replay(const StoredBitext& bitext, const Execution& execution);

    bool begin(Batch& batch) override;
    void complete(Batch& batch) override;
    int threads() const override { return threads_; }
    const ReadSettings& options() const override { return bitext_.options_; }

   private:
    const StoredBitext& bitext_;
    Progress& progress_;
    int threads_;
    std::size_t next_ = 0;
  };

 private:
  void load_records(std::size_t batch, RecordBatch& records) const;

  ReadSettings options_;
  BySide<std::string> languages_;
  Corpus corpus_;
  io::Spool records_;
  std::vector<std::size_t> first_pairs_{0};  // Of each batch, and of the one after the last.
};

}  // namespace interlin::aligner
