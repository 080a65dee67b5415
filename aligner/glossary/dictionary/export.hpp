#pragma once

#include <span>
#include <string>

#include "aligner/glossary/dictionary/dictionary.hpp"
#include "interlin/io/sink.hpp"
#include "interlin/io/tables/table_writer.hpp"

namespace interlin::aligner {

// Ways to write a dictionary. In none of them can an entry's text become a formula or markup.

/// A glossary's entries have columns for their variants.
void write_rows(std::span<const Entry> entries, bool is_glossary, io::TableFormat format,
                const io::Sink& sink);
/// Each headword's first translation, in two columns without a header.
void write_glossary(std::span<const Entry> entries, io::TableFormat format, const io::Sink& sink);
/// TBX-Basic, with one concept for each entry, or in a glossary for each term. An empty language is
/// written as "und".
void write_tbx(std::span<const Entry> entries, bool is_glossary,
               const BySide<std::string>& languages, const io::Sink& sink);

}  // namespace interlin::aligner
