#pragma once

#include <vector>

#include "aligner/glossary/counts/headwords.hpp"
#include "aligner/glossary/counts/link_counts.hpp"
#include "interlin/aligner/dictionary.hpp"

namespace interlin::aligner {

/// The entries that pass the filters, in a dictionary's order, without their examples' text.
std::vector<Entry> rank_entries(const LinkCounts& links, const BySide<Headwords>& words,
                                const DictionaryOptions& options, std::size_t most_entries);

/// For an entry that has its count and its shares. `weight` is the sum of its links' probabilities.
double confidence_of(const Entry& entry, double weight);
/// Whether one of the `tags` is among the options' parts of speech, if they name any.
bool has_wanted_tag(const std::string& tags, const DictionaryOptions& options);
/// For a word that is carried over untranslated: whether it is a variable or the like ("N",
/// "ARG2").
bool is_copied_symbol(const std::string& word);

}  // namespace interlin::aligner
