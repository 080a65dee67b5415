#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <unicode/edits.h>

// All text is UTF-8, and a character is a code point.

namespace interlin::text {

bool is_valid_utf8(std::string_view text);
/// Throws Error unless it is.
void require_utf8(std::string_view text);
bool is_ascii(std::string_view text);

/// Composes accents with their letters (NFC).
std::string normalise(std::string_view text);
/// The NFC form that all of a word's upper- and lower-case spellings share.
std::string fold_case(std::string_view text);
/// The same, but I becomes ı and İ becomes i.
std::string fold_turkic_case(std::string_view text);

/// Also without compatibility forms, accents and vowel points: "ﬁancé" becomes "fiance".
std::string fold_accents(std::string_view text);

/// Decodes the character at `offset` and moves past it.
char32_t next_character(std::string_view text, std::size_t& offset);
/// The offset of the character that holds the byte at `offset`.
std::size_t character_start(std::string_view text, std::size_t offset);
std::size_t count_characters(std::string_view text);
std::u32string characters_of(std::string_view text);
/// The columns that text takes in a monospaced font: two for an ideograph, none for an accent.
std::size_t display_width(std::string_view text);

/// As much of the start of a user's text as a message quotes.
std::string_view excerpt(std::string_view text);

/// The first or last `count` characters, or all if there are fewer.
std::string_view first_characters(std::string_view text, std::size_t count);
std::string_view last_characters(std::string_view text, std::size_t count);

/// 0 if there is none.
char32_t first_character(std::string_view text);
char32_t last_character(std::string_view text);

bool is_lower_case(char32_t character);
/// A letter that is a capital or has one.
bool has_case(char32_t character);
bool is_quotation_mark(char32_t character);
/// A bracket or quotation mark that closes, as English and French use it.
bool is_closing(char32_t character);
bool is_dash(char32_t character);
/// A letter or mark of a script that has no spaces between its words, such as Chinese or Thai.
bool is_unspaced(char32_t character);
bool is_letter(char32_t character);
bool is_digit(char32_t character);
/// A mark that belongs to a letter, such as an accent or an Indic vowel sign.
bool is_mark(char32_t character);
/// A letter, a digit or such a mark.
inline bool is_word_character(char32_t character) {
  return is_letter(character) || is_digit(character) || is_mark(character);
}
/// A mark that takes no room, such as a Hebrew vowel point.
bool is_combining(char32_t character);
/// What belongs to the grapheme cluster of the character before it: a mark, a joiner, Thai sara am.
bool extends_cluster(char32_t character);
/// A full stop, question mark or exclamation mark, in any script.
bool ends_sentence(char32_t character);
/// From 0 to 9, for a digit of any script.
int digit_value(char32_t digit);
bool is_space(char32_t character);
/// A control that sets a stretch of text in a direction, or ends that.
inline bool embeds_direction(char32_t character) {
  return character >= 0x202A && character <= 0x202E;
}
/// Whether a token has the shape `name@host.domain`.
bool is_email_address(std::string_view token);
/// Whether a word is two capitals or more, and nothing else.
bool is_in_capitals(std::string_view word);
/// Whether a token has neither letters nor numbers.
bool is_punctuation(std::string_view token);

// Changes of case that give one character for each, whatever the language.

std::string lower_case(std::string_view text);
/// With a capital for its first character.
std::string capitalise(std::string_view text);

/// Unicode's normal forms. `folded_nfkd` is also without case and invisible characters.
enum class NormalForm { nfc, nfd, nfkd, folded_nfkd };

/// `edits`, if given, map the result back to `text`.
std::string in_form(NormalForm form, std::string_view text, icu::Edits* edits = nullptr);

}  // namespace interlin::text
