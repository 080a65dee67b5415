#pragma once

#include <string>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/execution/progress.hpp"
#include "interlin/io/tables/choice.hpp"

// Lists that the user already has.

namespace interlin::aligner {

/// A file of terms with their translations: TBX, a table, any bitext format, or `source target`
/// lines.
struct GlossaryFile {
  std::string path = {};
  std::string encoding = {};
  io::TableChoice table = {};
};

/// The `languages`, which may be unknown, choose among terms and columns. Notes what is left out,
/// such as deprecated entries, and throws Error if that is all.
std::vector<BySide<std::string>> read_glossary(const GlossaryFile& file,
                                               const BySide<std::string>& languages,
                                               Progress& progress);

/// The same, but entries of several words are left out too.
std::vector<BySide<std::string>> read_seeds(const GlossaryFile& file,
                                            const BySide<std::string>& languages,
                                            Progress& progress);

/// Reads one word or term from each line that has any. Throws Error if none has.
std::vector<std::string> read_word_list(const std::string& path, const std::string& encoding = {});

}  // namespace interlin::aligner
