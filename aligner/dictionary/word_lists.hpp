#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "interlin/aligner/side.hpp"

// Lists that the user already has.

namespace interlin::aligner {

struct Seeds {
  std::vector<BySide<std::string>> pairs;
  /// Entries with several words on a side, which a model of single words has no use for.
  std::size_t longer_entries = 0;
};

/// Reads a dictionary: the first two columns of TSV, `source ||| target` or `source target` lines,
/// or any other bitext format. Throws Error if it has no entry.
Seeds read_seeds(const std::string& path, const std::string& encoding = {});

/// Reads one word or term from each line that has any. Throws Error if none has.
std::vector<std::string> read_word_list(const std::string& path, const std::string& encoding = {});

}  // namespace interlin::aligner
