#pragma once

#include <string>
#include <vector>

#include "interlin/aligner/side.hpp"

namespace interlin::aligner::beads {

struct FilePair {
  /// The source's path within its folder, or its name.
  std::string name;
  BySide<std::string> paths;
};

struct FilePairs {
  std::vector<FilePair> pairs;
  /// As they were given, or as the names tell them; or empty.
  BySide<std::string> languages;
  /// A line for each file that is in no pair.
  std::vector<std::string> passed_over = {};
};

/// Pairs two files, or those of two folders by their paths within them. Paths may differ in their
/// language's code, and failing that in their extension. With `takes_any`, a file of an unknown
/// extension is a document too. Throws Error if there is no pair.
FilePairs pair_files(const BySide<std::string>& paths, const BySide<std::string>& languages,
                     bool takes_any);

}  // namespace interlin::aligner::beads
