#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "aligner/bitext/batches/batch_reader.hpp"
#include "aligner/bitext/bitext_writer.hpp"
#include "aligner/corpus/pair_batch.hpp"
#include "interlin/io/tables/table_writer.hpp"

namespace interlin::aligner {

/// What becomes of a pair.
struct Verdict {
  /// Empty for one that is kept.
  std::string_view reason = {};
  std::string score = {};
};

/// Shares a bitext out between a file of what is kept and a file of the rest, so that together
/// they hold all of it, and each segment once. In the input's own format, records are copied whole.
class Partition {
 public:
  /// A file whose path is empty is not written.
  struct Outputs {
    std::string kept = {};
    /// None: as the extension says.
    std::optional<BitextFormat> format = {};
    /// Makes `kept` the file of the sources.
    std::string kept_target = {};
    std::string rejected = {};
    /// Another format is to get all that it can tell apart, and not only the pairs.
    bool converts = false;
  };

  /// Throws UsageError for outputs that cannot be written.
  Partition(const Bitext& input, Outputs outputs);

  void open(const std::function<io::Sink(const std::string&)>& open_output);
  /// Takes the next whole records, with a verdict for each pair or with none at all. Throws Error
  /// for a good pair that neither file would get.
  void add(const RecordBatch& records, std::size_t first_pair, std::span<const Verdict> verdicts,
           const BySide<std::string>& languages);
  /// Warns of what neither file has got.
  void finish(const Execution& execution);

  std::size_t kept_pairs() const { return kept_pairs_; }
  std::size_t kept_segments() const { return kept_segments_; }

 private:
  /// An output that gathers a batch's bytes, and passes them on at once.
  struct Buffered {
    io::Sink sink;
    std::string pending;

    io::Sink appender() {
      return [this](std::string_view bytes) {
        pending += bytes;
        if (pending.size() > batch_text_bytes) flush();
      };
    }
    void flush();
  };
  enum class Copying { none, bytes, cells, units };

  /// `own` is the input's format, as it can be written.
  void plan_kept(BitextFormat own, bool is_one_file);
  void plan_rejected(BitextFormat own, bool is_one_file);
  void begin(const BySide<std::string>& languages);
  void add(const Record& record, std::size_t first_pair, std::span<const Verdict> verdicts);
  bool can_copy(const Record& record) const;
  void keep_whole(const Record& record);
  void copy(const Record& record);
  void write_segments(const Record& record, std::size_t first_pair);
  void list(const Record& record, std::size_t first_pair);
  void write_rejected_header(const Record& first);

  Outputs outputs_;
  std::string input_name_;
  bool has_ids_;
  BitextFormat format_;
  Copying copying_ = Copying::none;
  /// None: records are copied there too.
  std::optional<io::TableFormat> rejected_format_;

  Buffered kept_;
  Buffered kept_target_;
  Buffered rejected_;
  bool has_begun_ = false;
  bool lacks_languages_ = false;
  std::unique_ptr<BitextWriter> writer_;
  std::unique_ptr<io::TableWriter> kept_table_;
  std::unique_ptr<io::TableWriter> rejected_table_;
  bool has_rejected_header_ = false;

  /// For each segment of the record in hand.
  std::vector<Verdict> verdicts_;
  std::size_t kept_pairs_ = 0;
  std::size_t kept_segments_ = 0;
  /// Segments that no verdict rejected and that `kept` does not have, by the reason.
  LeftOut not_kept_;
};

}  // namespace interlin::aligner
