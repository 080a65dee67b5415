#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/formats/record.hpp"

namespace interlin::aligner {

/// Copies of consecutive records, end to end in one array.
class RecordBatch {
 public:
  /// A line feed in its text becomes a space, so that no result can take two lines.
  /// The whole record and its frame keep theirs.
  void add(const Record& record);
  void clear();

  std::size_t size() const { return starts_.size(); }
  /// The bytes of text. Training's batches are cut by these, whatever else the records keep.
  std::size_t text_bytes() const { return text_bytes_; }
  /// Valid until the batch changes.
  Record operator[](std::size_t index) const;

  /// To and from the bytes that a spool keeps.
  std::string_view pack() const { return bytes_; }
  void unpack(std::string_view bytes);

 private:
  /// Reads the record at `offset`, and moves past it.
  Record read(std::size_t& offset) const;

  std::string bytes_;
  std::vector<std::size_t> starts_;
  std::size_t text_bytes_ = 0;
};

}  // namespace interlin::aligner
