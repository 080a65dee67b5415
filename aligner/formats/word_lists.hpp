#pragma once

#include <string>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/run/progress.hpp"

// Lists that the user already has.

namespace interlin::aligner {

/// Reads a dictionary: the first two columns of TSV, `source ||| target` or `source target` lines,
/// or any other bitext format. Entries of several words are left out, and counted in a note. Throws
/// Error if there is no other.
std::vector<BySide<std::string>> read_seeds(const std::string& path, const std::string& encoding,
                                            Progress& progress);

/// Reads entries of any length, from the same formats or from TBX. The `languages` choose among its
/// terms and a spreadsheet's columns, and deprecated entries are left out. Throws Error if there is
/// none.
std::vector<BySide<std::string>> read_glossary(const std::string& path,
                                               const BySide<std::string>& languages,
                                               const std::string& encoding);

/// Reads one word or term from each line that has any. Throws Error if none has.
std::vector<std::string> read_word_list(const std::string& path, const std::string& encoding = {});

}  // namespace interlin::aligner
