#include "interlin/segment/spelling.hpp"

#include <absl/strings/str_replace.h>
#include <unicode/uchar.h>

#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

/// How many characters of each class a word has.
struct CharacterCounts {
  std::size_t upper = 0;
  std::size_t lower = 0;
  std::size_t digits = 0;
  std::size_t symbols = 0;
  bool starts_upper = false;

  /// Counts a character, and returns what stands for it in a pattern.
  char32_t add(char32_t character, std::uint32_t category) {
    if ((category & (U_GC_LU_MASK | U_GC_LT_MASK)) != 0) {
      starts_upper = starts_upper || upper + lower + digits == 0;
      ++upper;
      return 'X';
    }
    if ((category & U_GC_L_MASK) != 0) {
      ++lower;
      return 'x';
    }
    if ((category & U_GC_N_MASK) != 0) {
      ++digits;
      return '9';
    }
    if ((category & U_GC_S_MASK) != 0) ++symbols;
    return character == U'’' ? U'\'' : character;
  }

  WordKind kind() const {
    if (upper > 1 && lower == 0) return WordKind::upper;
    if (starts_upper) return WordKind::capitalised;
    if (upper + lower > 0) return WordKind::lower;
    if (digits > 0) return WordKind::number;
    return symbols > 0 ? WordKind::symbol : WordKind::punctuation;
  }
};

std::string with_plain_apostrophes(std::string word) {
  if (word.find("’") == std::string::npos) return word;
  return absl::StrReplaceAll(word, {{"’", "'"}});
}

}  // namespace

Shape shape_of(std::string_view form) {
  CharacterCounts counts;
  Feature pattern = 0;
  char32_t last = 0;
  for (std::size_t offset = 0; offset < form.size();) {
    const char32_t character = text::next_character(form, offset);
    const std::uint32_t category = U_GET_GC_MASK(character);
    if ((category & U_GC_M_MASK) != 0) continue;
    const char32_t symbol = counts.add(character, category);
    if (symbol != last) pattern = conjoin(pattern, symbol);
    last = symbol;
  }
  return {counts.kind(), pattern};
}

std::string canonical(std::string_view form) {
  return with_plain_apostrophes(text::normalise(form));
}

std::string key_of(std::string_view form) { return with_plain_apostrophes(text::fold_case(form)); }

}  // namespace interlin::segment
