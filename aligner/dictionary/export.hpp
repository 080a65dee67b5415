#pragma once

#include <span>
#include <string>

#include "aligner/dictionary/dictionary.hpp"
#include "aligner/workflow/write_links.hpp"

namespace interlin::aligner {

// Ways to write a dictionary. In none of them can an entry's text become a formula or markup.

void write_tsv(std::span<const Entry> entries, const LineSink& sink);
/// With a byte-order mark and CRLF, as spreadsheets expect.
void write_csv(std::span<const Entry> entries, const LineSink& sink);
void write_json_lines(std::span<const Entry> entries, const LineSink& sink);
/// Each headword's first translation, in two columns without a header. The separator is a tab
/// or a comma.
void write_glossary(std::span<const Entry> entries, char separator, const LineSink& sink);
/// TBX-Basic, with one concept for each entry. An empty language is written as "und".
void write_tbx(std::span<const Entry> entries, const BySide<std::string>& languages,
               const LineSink& sink);

}  // namespace interlin::aligner
