#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "interlin/io/output_file.hpp"
#include "interlin/run/execution.hpp"
#include "tagger/formats/format.hpp"
#include "tagger/tagger.hpp"

namespace interlin::tagger {

struct TaggedTotals {
  std::size_t sentences = 0;
  std::size_t words = 0;
};

/// The format that the output's extension names, or else the one that suits the inputs.
Format usual_output_format(std::span<const std::string> paths, const InputOptions& input,
                           const std::string& output_path);

/// Tags files into one output, in bounded memory, and answers a pipe as its sentences arrive. Input
/// that already has the output's format keeps all but its tags.
TaggedTotals tag_files(const Tagger& tagger, std::span<const std::string> paths,
                       const InputOptions& input, Format format, io::OutputFile& output,
                       const Execution& execution = {});

}  // namespace interlin::tagger
