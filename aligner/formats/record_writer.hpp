#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/formats/record.hpp"
#include "interlin/aligner/bitext.hpp"

namespace interlin::aligner {

/// Writes records as a bitext: text, TSV, CSV or TMX, or the format that they came in.
struct RecordWriter {
  BitextFormat format = BitextFormat::text;
  /// The records are whole, and come with the frame of a file in this format.
  bool copies_file = false;
  /// The names of what CSV and TMX hold beside the text of each record.
  std::vector<std::string_view> properties = {};

  /// What goes before all records, and after them. Both are beside the records' own frame.
  std::string opening(const BySide<std::string>& languages) const;
  std::string closing() const;
  void append(std::string& text, const Record& record, const BySide<std::string>& languages,
              std::span<const std::string> values = {}) const;

 private:
  void append_unit(std::string& text, const Record& record, const BySide<std::string>& languages,
                   std::span<const std::string> values) const;
};

}  // namespace interlin::aligner
