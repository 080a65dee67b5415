#pragma once

#include <string>
#include <vector>

#include "aligner/bitext/term_base.hpp"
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
/// and throws Error if that is all.
TermBase read_glossary(const GlossaryFile& file, const BySide<std::string>& languages,
                       Progress& progress);

/// One side's terms of a glossary, or the lines of a list that has no translations.
std::vector<std::string> read_known_terms(const GlossaryFile& file, Side side,
                                          const BySide<std::string>& languages, Progress& progress);

/// The entries of a glossary that are single words, and not forbidden.
std::vector<BySide<std::string>> read_seeds(const GlossaryFile& file,
                                            const BySide<std::string>& languages,
                                            Progress& progress);

/// Reads one word or term from each line that has any. Throws Error if none has.
std::vector<std::string> read_word_list(const std::string& path, const std::string& encoding = {});

}  // namespace interlin::aligner
