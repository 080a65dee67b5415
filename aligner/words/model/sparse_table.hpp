#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::aligner {

using text::no_word;
using text::WordId;

/// A number for each word of each side.
using PerWord = BySide<std::vector<float>>;

/// A number for each direction, for some pairs of a source and a target word. A row is a source
/// word's.
struct SparseTable {
  struct Entry {
    WordId target;
    BySide<float> given;
  };

  std::vector<Entry> entries;
  std::vector<std::uint64_t> starts{0};

  std::size_t rows() const { return starts.size() - 1; }
  /// Empty for a word that the table does not have, `no_word` included.
  std::span<const Entry> operator[](WordId source) const {
    if (source >= rows()) return {};
    return {entries.data() + starts[source], starts[source + 1] - starts[source]};
  }
  std::span<Entry> row(WordId source) {
    return {entries.data() + starts[source], starts[source + 1] - starts[source]};
  }
  template <class Predicate>
  void erase_if(Predicate unwanted) {
    std::size_t kept = 0;
    for (std::size_t source = 0, next = 0; source < rows(); ++source) {
      for (; next < starts[source + 1]; ++next) {
        if (!unwanted(entries[next])) entries[kept++] = entries[next];
      }
      starts[source + 1] = kept;
    }
    entries.resize(kept);
  }
  /// Closes the row that the latest entries belong to.
  void end_row() { starts.push_back(entries.size()); }
};

}  // namespace interlin::aligner
