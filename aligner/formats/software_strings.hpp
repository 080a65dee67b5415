#pragma once

#include <string>
#include <string_view>

namespace interlin::aligner {

/// Removes the marks of shortcut keys from a pair, and says why it is no pair of sentences, if it
/// is none: its source is a key such as `basket.empty_notice`, or it has ICU MessageFormat's
/// branches.
std::string_view prepare_software_string(std::string& source, std::string& target);

}  // namespace interlin::aligner
