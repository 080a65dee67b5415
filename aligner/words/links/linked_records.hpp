#pragma once

#include <string>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/lines/position.hpp"
#include "aligner/words/links/link_reader.hpp"
#include "interlin/aligner/links.hpp"

namespace interlin::aligner {

inline Position position_of(const RecordReader& records) {
  return {records.name(), records.place()};
}

/// A bitext and its file of links, pair by pair.
class LinkedRecords {
 public:
  LinkedRecords(Bitext bitext, const std::string& links_path);

  /// Gives the next pair, or returns false at the end. Its text is the tokens that the links count.
  bool next(Segment& pair);
  /// That pair's links. Throws BadLine unless they lie within its tokens.
  Links links();

  Position position() const { return position_of(pairs_.records()); }

 private:
  Bitext bitext_;
  PairCursor pairs_;
  LinkReader reader_;
  LinkLine line_;
  Segment pair_;
  BySide<std::string> words_;
  BySide<std::vector<std::string_view>> tokens_;
};

}  // namespace interlin::aligner
