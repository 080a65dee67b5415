#include "tagger/model/spelling.hpp"

#include <unicode/uchar.h>

#include "interlin/text/unicode.hpp"

namespace interlin::tagger {

std::string without_accents(std::string_view key) {
  if (text::is_ascii(key)) return std::string(key);
  const std::string decomposed = text::in_form(text::NormalForm::nfd, key);
  std::string bare;
  for (std::size_t offset = 0; offset < decomposed.size();) {
    const std::size_t begin = offset;
    const UBlockCode block = ublock_getCode(text::next_character(decomposed, offset));
    if (block != UBLOCK_COMBINING_DIACRITICAL_MARKS) bare.append(decomposed, begin, offset - begin);
  }
  return text::normalise(bare);
}

}  // namespace interlin::tagger
