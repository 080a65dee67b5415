#pragma once

#include <string_view>

namespace interlin::aligner {

/// Whether an English word in small letters is a pronoun, a determiner, an auxiliary or the like.
bool is_english_grammar(std::string_view word);

/// Whether any other English word in small letters, or its singular, is one that every text has and
/// no glossary needs. One memory alone cannot tell "example" from "valve".
bool is_everyday_english(std::string_view word);

}  // namespace interlin::aligner
