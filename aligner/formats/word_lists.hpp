#pragma once

#include <string>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/run/progress.hpp"

// Lists that the user already has.

namespace interlin::aligner {

/// Reads TBX, any bitext format, or `source target` lines. The `languages`, which may be unknown,
/// choose among terms and columns, and deprecated entries are left out. Throws Error if none is
/// left.
std::vector<BySide<std::string>> read_glossary(const std::string& path,
                                               const BySide<std::string>& languages,
                                               const std::string& encoding);

/// The same, but entries of several words are left out, and counted in a note.
std::vector<BySide<std::string>> read_seeds(const std::string& path,
                                            const BySide<std::string>& languages,
                                            const std::string& encoding, Progress& progress);

/// Reads one word or term from each line that has any. Throws Error if none has.
std::vector<std::string> read_word_list(const std::string& path, const std::string& encoding = {});

}  // namespace interlin::aligner
