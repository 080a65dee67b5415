#include "interlin/text/personal_data.hpp"

#include "interlin/text/unicode.hpp"

namespace interlin::text {

bool is_address(std::string_view token) {
  if (token.find_first_of(".:") == token.npos) return false;
  const std::size_t at = token.find('@', 1);
  return (at != token.npos && token.find('.', at + 2) < token.size() - 2) ||
         token.find("://") != token.npos || fold_case(token).find("www.") != token.npos;
}

bool is_personal(std::string_view token, std::size_t count) {
  constexpr std::size_t pin_digits = 4;
  constexpr std::size_t account_digits = 6;
  if (token.size() < pin_digits) return false;
  std::size_t digits = 0;
  bool has_stop = false;
  for (std::size_t at = 0; at < token.size();) {
    const char byte = token[at];
    const bool is_wide = static_cast<unsigned char>(byte) > '~';
    digits += (is_wide ? is_digit(next_character(token, at)) : byte >= '0' && byte <= '9') ? 1 : 0;
    at += is_wide ? 0 : 1;
    has_stop = has_stop || byte == '.' || byte == ':';
  }
  return digits >= (count < least_public_count ? pin_digits : account_digits) ||
         (has_stop && is_address(token));
}

std::string outline_of(std::string_view word) {
  if (is_stand_in(word)) return std::string(word.substr(word.rfind('\n') + 1));
  std::string outline;
  for (std::size_t at = is_address(word) ? word.size() : 0; at < word.size();) {
    const std::size_t start = at;
    const bool is_hidden = is_digit(next_character(word, at));
    outline += is_hidden ? hidden_digit : word.substr(start, at - start);
  }
  return outline;
}

Vocabulary with_stand_ins(const Vocabulary& words,
                          const std::function<bool(std::string_view)>& test) {
  Vocabulary kept;
  for (WordId id = 0; id < words.size(); ++id) {
    if (!test(words[id]) && !is_stand_in(words[id])) {
      kept.add(words[id]);
      continue;
    }
    std::string stand_in = "\n";
    for (WordId rest = id; rest > 0; rest /= 26) stand_in += static_cast<char>('a' + rest % 26);
    kept.add(stand_in + "\n" + outline_of(words[id]));
  }
  return kept;
}

}  // namespace interlin::text
