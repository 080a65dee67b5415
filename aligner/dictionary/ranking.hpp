#pragma once

#include <vector>

#include "aligner/dictionary/dictionary.hpp"
#include "aligner/dictionary/evidence.hpp"
#include "aligner/dictionary/headwords.hpp"

namespace interlin::aligner {

/// The entries that pass the filters, in a dictionary's order, without their examples' text.
std::vector<Entry> rank_entries(const EvidenceTable& links, const BySide<Headwords>& words,
                                const DictionaryOptions& options, std::size_t most_entries);

}  // namespace interlin::aligner
