#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "interlin/text/vocabulary.hpp"

// The words that a model must not hold, since it may be handed on.

namespace interlin::text {

/// A token that has the digits of a PIN, or of a piece of a phone number, is personal unless it
/// occurs this often, as a year does.
inline constexpr std::size_t least_public_count = 3;

/// Whether a token is an e-mail or web address, or holds one.
bool is_address(std::string_view token);

/// Whether a token that occurs `count` times is personal: an e-mail or web address, a number as
/// long as an account's, or a rare one of four digits or more, in any script.
bool is_personal(std::string_view token, std::size_t count = 1);

/// The same words under the same ids, with one that no text has for each that passes the test.
Vocabulary with_stand_ins(const Vocabulary& words,
                          const std::function<bool(std::string_view)>& test);
inline bool is_stand_in(std::string_view word) { return word.starts_with('\n'); }

inline constexpr std::string_view hidden_digit = "\v";
/// What a stand-in keeps of a word: a number's affixes around its hidden digits, and nothing of an
/// address.
std::string outline_of(std::string_view word);

}  // namespace interlin::text
