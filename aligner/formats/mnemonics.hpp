#pragma once

#include <string>

namespace interlin::aligner {

/// If `source` is a menu label that marks its shortcut key (`_Open`, `E&xit`), removes the mark
/// from it and from its translation.
void remove_mnemonics(std::string& source, std::string& target);

}  // namespace interlin::aligner
