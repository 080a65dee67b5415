#include "aligner/glossary/concordance/phrase_sieve.hpp"

#include <algorithm>
#include <functional>

#include <absl/strings/str_replace.h>

#include "aligner/glossary/terms/inflection.hpp"
#include "aligner/glossary/terms/runs.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// The language is not known yet, so the dotted and the dotless i of Turkish are one letter here.
std::string folded_for_any_language(std::string_view text) {
  std::string folded = text::fold_case(text);
  if (folded.find("ı") != std::string::npos || folded.find("\u0307") != std::string::npos)
    absl::StrReplaceAll({{"ı", "i"}, {"\u0307", ""}}, &folded);
  return folded;
}

}  // namespace

PhraseSieve::PhraseSieve(std::string_view phrase) {
  std::string key;
  for (std::size_t offset = 0; offset < phrase.size();) {
    const std::size_t begin = offset;
    const bool is_space = text::is_space(text::next_character(phrase, offset));
    key += is_space ? " " : phrase.substr(begin, offset - begin);
  }
  key = text::fold_case(key);
  for (const std::string_view word : words_in(key)) {
    const std::string start = folded_for_any_language(start_of_forms(word));
    pieces_.emplace_back();
    // Tokens may have been cut at anything else, and between any two letters without spaces.
    for (std::size_t offset = 0; offset < start.size();) {
      const std::size_t begin = offset;
      const char32_t character = text::next_character(start, offset);
      const bool is_letter = text::is_letter(character) || text::is_digit(character);
      if (text::is_unspaced(character)) pieces_.emplace_back();
      if (is_letter) pieces_.back().append(start, begin, offset - begin);
      if (!is_letter || text::is_unspaced(character)) pieces_.emplace_back();
    }
  }
  std::erase(pieces_, "");
  std::ranges::stable_sort(pieces_, std::greater{}, &std::string::size);
}

bool PhraseSieve::may_be_in(std::string_view text) const {
  const std::string folded = folded_for_any_language(text);
  return std::ranges::all_of(
      pieces_, [&](const std::string& piece) { return folded.find(piece) != std::string::npos; });
}

}  // namespace interlin::aligner
