#pragma once

#include <string>

#include "aligner/bitext/term_base.hpp"

namespace interlin::aligner {

/// Each source term of a TBX file with each of its target terms, or with an empty one. The
/// `languages` may be unknown. If the file has terms for a language's own region, or for none,
/// those of other regions do not count.
TermBase read_tbx(const std::string& path, const BySide<std::string>& languages,
                  const std::string& encoding);

}  // namespace interlin::aligner
