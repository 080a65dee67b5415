#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "interlin/aligner/side.hpp"

namespace interlin::aligner {

inline constexpr std::size_t max_side_bytes = std::size_t{1} << 20;

constexpr std::string_view name_of(Side side) { return side == Side::source ? "source" : "target"; }

/// A sentence and its translation as a file holds them, not yet cut into tokens.
struct Record {
  /// What ties a result to its record, in formats where its position does not.
  std::string_view id = {};
  std::string_view source = {};
  std::string_view target = {};
  /// For tagged text: a part of speech for each token, between spaces.
  std::string_view source_tags = {};
  std::string_view target_tags = {};
  /// For a bad line that is skipped, and so has no text: what was wrong with it.
  std::string_view problem = {};
  /// For the singular of a message that counts something: the plural's source.
  std::string_view plural = {};
  /// Only if the reader was asked to keep records whole: the record as its file has it, and what
  /// the file holds between the last record and this one that belongs to no record.
  std::string_view whole = {};
  std::string_view frame = {};
  /// Only if markup is kept: the source with its markup. `whole` is then the target
  /// as the file has it, and `frame` all that lies between the last target and this one.
  std::string_view marked_source = {};

  std::string_view text(Side side) const { return side == Side::source ? source : target; }
  std::string_view tags(Side side) const {
    return side == Side::source ? source_tags : target_tags;
  }
};

/// How many records were left out, by reason: "untranslated", "fuzzy".
using LeftOut = std::map<std::string_view, std::size_t>;

/// A bitext that is read once, from start to end.
class RecordReader {
 public:
  virtual ~RecordReader() = default;

  /// Gives the next record, valid until the next call, or returns false at the end. After an
  /// io::BadLine the next call gives the next record; any other Error is final.
  virtual bool next(Record& record) = 0;

  /// What messages call the input.
  virtual std::string name() const = 0;
  /// Where the last record given is: "line 12".
  virtual std::string place() const = 0;

  /// Whether `next` would wait for another program to write.
  virtual bool would_block() { return false; }

  /// The two languages' tags, as far as the records so far have told them.
  virtual BySide<std::string> languages() const { return {}; }

  /// At the end, the frame that follows the last record.
  virtual std::string closing_frame() const { return {}; }

  const LeftOut& left_out() const { return left_out_; }

 protected:
  void leave_out(std::string_view reason, std::size_t count = 1) { left_out_[reason] += count; }

 private:
  LeftOut left_out_;
};

}  // namespace interlin::aligner
