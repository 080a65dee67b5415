#pragma once

#include <string>
#include <vector>

#include "interlin/aligner/bitext.hpp"

namespace interlin::aligner {

/// Each source term of a TBX file, of version 2 or 3, with each target term of its concept that is
/// not deprecated. An empty one of the `languages` is the first that the file has beside the other.
std::vector<TextPair> read_tbx(const std::string& path, const BySide<std::string>& languages,
                               const std::string& encoding = {});

}  // namespace interlin::aligner
