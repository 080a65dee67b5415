#include "interlin/text/letter_case.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "interlin/text/unicode.hpp"

namespace interlin::text {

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

}  // namespace interlin::text
