#pragma once

#include <span>
#include <string>

#include "aligner/dictionary/dictionary.hpp"
#include "aligner/formats/table_writer.hpp"
#include "interlin/io/sink.hpp"

namespace interlin::aligner {

// Ways to write a dictionary. In none of them can an entry's text become a formula or markup.

/// A glossary's entries have columns for their variants.
void write_rows(std::span<const Entry> entries, bool is_glossary, TableWriter table);
/// Each headword's first translation, in two columns without a header. The separator is a tab
/// or a comma.
void write_glossary(std::span<const Entry> entries, char separator, const io::Sink& sink);
/// TBX-Basic, with one concept for each entry, or in a glossary for each term. An empty language is
/// written as "und".
void write_tbx(std::span<const Entry> entries, bool is_glossary,
               const BySide<std::string>& languages, const io::Sink& sink);

}  // namespace interlin::aligner
