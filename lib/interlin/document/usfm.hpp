#pragma once

#include <string>
#include <vector>

namespace interlin::document {

/// A verse of scripture, or a run of verses that were translated as one.
struct Verse {
  /// Such as "MRK".
  std::string book;
  std::size_t chapter = 0;
  std::size_t first = 0;
  std::size_t last = 0;
  /// Without markers, notes and headings. It may be empty.
  std::string text = {};
};

/// In the file's order. `encoding` is empty for UTF-8.
std::vector<Verse> read_verses(const std::string& path, const std::string& encoding);

}  // namespace interlin::document
