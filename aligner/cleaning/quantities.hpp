#pragma once

#include <string_view>

namespace interlin::aligner {

/// Whether numbers of one side stand as others on the other. They are compared by value, whatever
/// their separators, script, scale (3 million, 300万), unit (10 feet, 3 m) or clock. A number that
/// only one side has may be spelt out in the other.
bool numbers_differ(std::string_view source, std::string_view target);

}  // namespace interlin::aligner
