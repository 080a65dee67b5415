#pragma once

#include <string>

#include "aligner/formats/record.hpp"
#include "interlin/aligner/bitext.hpp"

namespace interlin::aligner {

/// Writes records as a bitext: text, TSV, CSV or TMX, or the format that they came in.
struct RecordWriter {
  BitextFormat format = BitextFormat::text;
  /// The records are whole, and come with the frame of a file in this format.
  bool copies_file = false;

  /// What goes before all records, and after them. Both are beside the records' own frame.
  std::string opening(const BySide<std::string>& languages) const;
  std::string closing() const;
  void append(std::string& text, const Record& record, const BySide<std::string>& languages) const;
};

}  // namespace interlin::aligner
