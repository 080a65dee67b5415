#include "tagger/core/spelling.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include "interlin/text/icu_status.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::tagger {

std::string without_accents(std::string_view key) {
  if (text::is_ascii(key)) return std::string(key);
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* nfd = icu::Normalizer2::getNFDInstance(status);
  text::require_success(status);
  std::string decomposed;
  nfd->normalize(icu::UnicodeString::fromUTF8(key), status).toUTF8String(decomposed);
  std::string bare;
  for (std::size_t offset = 0; offset < decomposed.size();) {
    const std::size_t begin = offset;
    const UBlockCode block = ublock_getCode(text::next_character(decomposed, offset));
    if (block != UBLOCK_COMBINING_DIACRITICAL_MARKS) bare.append(decomposed, begin, offset - begin);
  }
  return text::normalise(bare);
}

}  // namespace interlin::tagger
