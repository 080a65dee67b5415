#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "aligner/bitext/segment.hpp"
#include "interlin/aligner/bitext.hpp"
#include "interlin/io/line_reader.hpp"

namespace interlin::aligner {

/// Files, and how to read them.
struct BitextFiles {
  std::vector<std::string> paths = {};
  BitextOptions options = {};
  /// Two files of lines are refused if they start as a web page does, unless this is set.
  bool may_be_html = false;
};

/// A record that holds its own text, for a reader to fill.
struct ParsedRecord {
  struct Text {
    std::string text = {};
    std::vector<Code> codes = {};
    Extent place = {};
  };
  struct Pair {
    std::string id;
    /// Among the `texts`.
    BySide<std::optional<std::size_t>> sides;
    State state = State::pair;
    bool is_singular = false;
  };

  std::string bytes = {};
  std::vector<Text> texts = {};
  std::vector<Pair> pairs = {};
};

/// A bitext that is read once, from start to end.
class RecordReader {
 public:
  virtual ~RecordReader() = default;

  /// Gives the next record, valid until the next call, or returns false at the end. One that spoils
  /// no other comes as a bad line; every Error is final.
  virtual bool next(Record& record) = 0;

  /// What messages call the input.
  virtual std::string name() const = 0;
  /// Where the last record given is: "line 12".
  virtual std::string place() const = 0;
  /// For the last bad line: the whole message, with its file's name.
  virtual std::string problem() const { return message_; }

  /// Whether `next` would wait for another program to write.
  virtual bool would_block() { return false; }

  /// The two languages' tags, as far as the records so far have told them.
  virtual BySide<std::string> languages() const { return {}; }

  /// At the end, a line for whatever was passed over without being a segment.
  virtual std::vector<std::string> notes() const { return {}; }

 protected:
  // Each result is valid until the next call, and while what it is made of lives.
  Record record_of(const Segment& only);
  Record record_of(const ParsedRecord& parsed);
  /// The segment's text may be any bytes.
  Record bad_line(const io::BadLine& problem, Segment segment);

 private:
  std::vector<Segment> segments_;
  std::string message_;
  std::string detail_;
  TextPair printable_;
};

struct Replacement {
  Extent place;
  std::string_view text;
};

/// A record's bytes with other text in some places, which must not overlap.
std::string replace_all(std::string_view bytes, std::vector<Replacement> changes);

/// The pairs of a bitext, one by one, for those who need nothing else of it.
class PairCursor {
 public:
  explicit PairCursor(std::unique_ptr<RecordReader> records) : records_(std::move(records)) {}

  /// Throws Error for a bad line.
  bool next(Segment& pair);
  const RecordReader& records() const { return *records_; }

 private:
  std::unique_ptr<RecordReader> records_;
  Record rest_;
};

}  // namespace interlin::aligner
