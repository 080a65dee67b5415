#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "interlin/tagger/formats.hpp"
#include "interlin/tagger/sentence.hpp"

namespace interlin::tagger {

// What a caller hands over, checked as the readers check a file.

/// Throws Error for a word that is empty or not UTF-8, or a multiword that does not fit.
void require_well_formed(const Sentence& sentence);

/// Throws UsageError for a format that cannot be read.
void require_readable(const InputOptions& input);

/// The paths of those sources that are files.
std::vector<std::string> paths_in(std::span<const Source> sources);

/// Calls `visit` with each sentence, tags included. Throws Error for a file that has no tags.
void for_each_tagged(const Source& source, const InputOptions& input, Tagset tagset,
                     const std::function<void(const Sentence&)>& visit);

}  // namespace interlin::tagger
