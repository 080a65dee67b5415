#pragma once

#include <string>

#include "aligner/sentences/files/collection.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::aligner::beads {

/// Writes the beads, and returns a summary that counts what the format has left out, and why.
/// Throws Error for a bitext that would hold no pair.
std::string write_beads(const Collection& collection, const SentenceOutput& output,
                        const BySide<std::string>& languages, io::OutputFile& file,
                        const Execution& execution);

}  // namespace interlin::aligner::beads
