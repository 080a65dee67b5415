#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "interlin/io/output_file.hpp"
#include "interlin/io/pair_reader.hpp"
#include "interlin/run/execution.hpp"
#include "tagger/tagger.hpp"

namespace interlin::tagger {

struct ProjectedTotals {
  std::size_t words = 0;
  std::size_t labelled_words = 0;
};

/// Tags the source side of a bitext (one file or two), and writes the target side as CoNLL-U with
/// the tags that cross the links. A sentence's id is its line's number. Throws BadLine for links
/// that do not fit the bitext.
ProjectedTotals project_files(const Tagger& tagger, std::span<const std::string> bitext,
                              const std::string& links, const io::PairOptions& options,
                              io::OutputFile& output, const Execution& execution = {});

}  // namespace interlin::tagger
