#pragma once

#include <string>
#include <string_view>

// Changes of case that give one character for each, whatever the language.

namespace interlin::text {

std::string lower_case(std::string_view text);
/// With a capital for its first character.
std::string capitalise(std::string_view text);

}  // namespace interlin::text
