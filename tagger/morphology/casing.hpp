#pragma once

#include <string>
#include <string_view>

#include "interlin/classifier/choices.hpp"

namespace interlin::tagger {

/// The letter case of a lemma. The last is their number.
enum Casing : classifier::Label { small, capitalised, as_in_form, casings };

/// `lemma` is in small letters, and `form` is its word as it was written.
std::string with_casing(const std::string& lemma, classifier::Label casing, std::string_view form);

}  // namespace interlin::tagger
