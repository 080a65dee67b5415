#include "interlin/text/unicode.hpp"

#include <algorithm>

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include "interlin/error.hpp"
#include "interlin/text/icu_status.hpp"

namespace interlin::text {
namespace {

bool starts_character(char byte) { return !U8_IS_TRAIL(byte); }

std::string fold(std::string_view text, std::uint32_t options) {
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  UErrorCode status = U_ZERO_ERROR;
  icu::CaseMap::utf8Fold(options, normalise(text), sink, nullptr, status);
  require_success(status);
  return normalise(result);
}

}  // namespace

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return U8_IS_SINGLE(bits);
}

bool is_valid_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<std::int32_t>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

void require_utf8(std::string_view text) {
  if (!is_valid_utf8(text)) throw Error("the text is not valid UTF-8");
}

std::string normalise(std::string_view text) {
  return is_ascii(text) ? std::string(text) : in_form(NormalForm::nfc, text);
}

std::string fold_case(std::string_view text) {
  if (is_ascii(text)) {
    std::string result(text);
    for (char& letter : result) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
    return result;
  }
  return fold(text, U_FOLD_CASE_DEFAULT);
}

std::string fold_turkic_case(std::string_view text) {
  return fold(text, U_FOLD_CASE_EXCLUDE_SPECIAL_I);
}

std::string fold_accents(std::string_view text) {
  if (is_ascii(text)) return fold_case(text);
  const std::string decomposed = in_form(NormalForm::nfkd, text);
  std::string bare;
  for (std::size_t offset = 0; offset < decomposed.size();) {
    const std::size_t begin = offset;
    const char32_t character = next_character(decomposed, offset);
    // From Devanagari on, a mark is a part of the spelling that is never left out.
    if (is_combining(character) && character < U'\u0900') continue;
    bare.append(decomposed, begin, offset - begin);
  }
  return fold_case(bare);
}

char32_t next_character(std::string_view text, std::size_t& offset) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const std::size_t size = text.size();
  UChar32 character = 0;
  U8_NEXT_OR_FFFD(bytes, offset, size, character);  // NOLINT(bugprone-inc-dec-in-conditions)
  return character;
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  const std::size_t earliest = offset - std::min<std::size_t>(offset, U8_MAX_LENGTH - 1);
  while (offset > earliest && offset < text.size() && !starts_character(text[offset])) --offset;
  return offset;
}

std::size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, starts_character);
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  for (std::size_t offset = 0; offset < text.size();) characters += next_character(text, offset);
  return characters;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (const char32_t character : characters_of(text)) {
    if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_CF_MASK)) != 0) continue;
    const auto kind = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

std::string_view excerpt(std::string_view text) { return first_characters(text, 30); }

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) next_character(text, end);
  return text.substr(0, end);
}

std::string_view last_characters(std::string_view text, std::size_t count) {
  std::size_t start = text.size();
  for (; count > 0 && start > 0; --count) start = character_start(text, start - 1);
  return text.substr(start);
}

char32_t first_character(std::string_view text) {
  std::size_t offset = 0;
  return text.empty() ? 0 : next_character(text, offset);
}
char32_t last_character(std::string_view text) { return first_character(last_characters(text, 1)); }

bool is_lower_case(char32_t character) {
  // Georgian has capitals, but starts no sentence with one.
  return u_islower(character) != 0 && u_totitle(character) != static_cast<UChar32>(character);
}
bool has_case(char32_t character) { return is_lower_case(character) || u_isupper(character) != 0; }

bool is_quotation_mark(char32_t character) {
  return u_hasBinaryProperty(character, UCHAR_QUOTATION_MARK) != 0;
}
bool is_closing(char32_t character) {
  return (U_GET_GC_MASK(character) & (U_GC_PE_MASK | U_GC_PF_MASK)) != 0;
}
bool is_dash(char32_t character) { return u_charType(character) == U_DASH_PUNCTUATION; }

bool is_unspaced(char32_t character) {
  if (character < U'\u0E00') return false;
  if (u_getIntPropertyValue(character, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT) return true;
  const auto width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
  return (width == U_EA_WIDE || width == U_EA_FULLWIDTH || width == U_EA_HALFWIDTH) &&
         u_getIntPropertyValue(character, UCHAR_SCRIPT) != USCRIPT_HANGUL &&
         u_charType(character) != U_OTHER_SYMBOL;
}

bool is_letter(char32_t character) { return u_isalpha(character) != 0; }
bool is_digit(char32_t character) { return u_isdigit(character) != 0; }
bool is_space(char32_t character) { return u_isUWhiteSpace(character) != 0; }

bool is_mark(char32_t character) { return (U_GET_GC_MASK(character) & U_GC_M_MASK) != 0; }

bool extends_cluster(char32_t character) {
  if (character < U'\u0300') return false;
  const int kind = u_getIntPropertyValue(character, UCHAR_GRAPHEME_CLUSTER_BREAK);
  return kind == U_GCB_EXTEND || kind == U_GCB_SPACING_MARK || kind == U_GCB_ZWJ;
}

bool is_combining(char32_t character) {
  return character >= U'\u0300' &&
         u_charType(static_cast<UChar32>(character)) == U_NON_SPACING_MARK;
}

bool ends_sentence(char32_t character) {
  return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_S_TERM) != 0;
}

int digit_value(char32_t digit) { return u_charDigitValue(static_cast<UChar32>(digit)); }

bool is_email_address(std::string_view token) {
  const std::size_t at = token.find('@');
  if (at == 0 || at == std::string_view::npos || at != token.rfind('@') || !is_ascii(token))
    return false;
  const std::size_t dot = token.find('.', at + 2);
  return dot != std::string_view::npos && dot + 2 < token.size();
}

bool is_in_capitals(std::string_view word) {
  const std::u32string letters = characters_of(word);
  return letters.size() > 1 && std::ranges::all_of(letters, [](char32_t each) {
           return has_case(each) && !is_lower_case(each);
         });
}

bool is_punctuation(std::string_view token) {
  for (std::size_t offset = 0; offset < token.size();) {
    if ((U_GET_GC_MASK(next_character(token, offset)) & (U_GC_L_MASK | U_GC_N_MASK)) != 0) {
      return false;
    }
  }
  return true;
}

std::string lower_case(std::string_view text) {
  if (is_ascii(text)) return fold_case(text);
  icu::UnicodeString lowered;
  for (std::size_t offset = 0; offset < text.size();)
    lowered += u_tolower(next_character(text, offset));
  std::string bytes;
  return lowered.toUTF8String(bytes);
}

std::string capitalise(std::string_view text) {
  if (text.empty()) return {};
  std::size_t end = 0;
  std::string bytes;
  icu::UnicodeString(u_totitle(next_character(text, end))).toUTF8String(bytes);
  return bytes.append(text.substr(end));
}

std::string in_form(NormalForm form, std::string_view text, icu::Edits* edits) {
  using enum NormalForm;
  const char* data = form == folded_nfkd ? "nfkc_cf" : form == nfkd ? "nfkc" : "nfc";
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = icu::Normalizer2::getInstance(
      nullptr, data, form == nfc ? UNORM2_COMPOSE : UNORM2_DECOMPOSE, status);
  require_success(status);
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  normaliser->normalizeUTF8(0, text, sink, edits, status);
  require_success(status);
  return result;
}

}  // namespace interlin::text
