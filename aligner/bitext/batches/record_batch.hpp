#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/bitext/segment.hpp"

namespace interlin::aligner {

/// Copies of consecutive pairs, and if they are to be handed on, of the whole records around them.
class RecordBatch {
 public:
  /// A pair without its bytes. A batch takes either these or whole records.
  void add(const Segment& pair);
  void add(const Record& record);
  void clear();

  /// The number of pairs.
  std::size_t size() const { return pairs_.size(); }
  /// Valid until the batch changes.
  Segment operator[](std::size_t pair) const { return segment_at(pairs_[pair]); }

  /// Calls `visit` with each whole record, and with the number of pairs before it.
  void for_each_record(const std::function<void(const Record&, std::size_t)>& visit) const;

  /// To and from the bytes that a spool keeps.
  std::string pack() const;
  void unpack(std::string_view bytes);

 private:
  /// A run of `bytes_`.
  struct Slice {
    std::size_t start;
    std::size_t size;
  };
  struct StoredSegment {
    /// Where its fields start, end to end.
    std::size_t start;
    std::array<std::uint32_t, 6> sizes;
    std::uint32_t first_code;
    BySide<std::uint32_t> code_counts;
    State state;
    bool is_singular;
    std::uint16_t unused = 0;
  };
  struct Origin {
    Slice bytes;
    BySide<Extent> places;
  };
  struct StoredCell {
    Slice text;
    Slice format;
    /// NaN for none.
    double number;
  };
  struct StoredRecord {
    Slice bytes;
    BySide<std::size_t> columns;
    std::uint32_t segments;
    std::uint32_t cells;
    std::size_t is_header;
  };

  Slice keep(std::string_view bytes);
  std::string_view view(Slice slice) const { return {bytes_.data() + slice.start, slice.size}; }
  Segment segment_at(std::size_t index) const;

  std::string bytes_;
  std::vector<Code> codes_;
  std::vector<StoredSegment> segments_;
  /// The segments that count.
  std::vector<std::uint32_t> pairs_;
  // Only with whole records.
  std::vector<Origin> origins_;
  std::vector<StoredCell> cells_;
  std::vector<StoredRecord> records_;
};

}  // namespace interlin::aligner
