#include "aligner/glossary/concordance/term_finder.hpp"

#include <algorithm>
#include <iterator>

#include "aligner/glossary/terms/everyday_words.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

bool has_small_letters(std::string_view text) {
  return std::ranges::any_of(text::characters_of(text), text::is_lower_case);
}

}  // namespace

TermFinder::TermFinder(std::span<const std::string> terms, const Inflections& inflections)
    : words_(inflections.headwords()),
      longest_acronym_(std::ranges::any_of(terms, has_small_letters) ? 6 : 4) {
  std::set<std::string, std::less<>> words;
  for (const std::string& term : terms) {
    const std::string key = key_of(term);
    add_listed(key);
    for (const std::string_view word : words_in(key))
      (text::is_in_capitals(word) ? acronyms_ : words).emplace(word);
  }
  for (const std::string& word : words) {
    for (const std::string_view form : inflections.forms_of(word)) {
      // A term that is listed as a plural, such as "news", has no singular.
      if (word != std::string(form) + 's') bases_.emplace(form, word);
    }
  }
}

std::string TermFinder::key_of(std::string_view term) const {
  std::string key;
  for (const std::string_view word : words_in(term)) {
    const bool is_acronym =
        text::is_in_capitals(word) && text::count_characters(word) <= longest_acronym_;
    append_to_key(key, is_acronym ? text::normalise(word) : key_of_phrase(word, words_));
  }
  return key;
}

std::string_view TermFinder::acronym_in(std::string_view written) const {
  written.remove_suffix(written.ends_with('s') ? 1 : 0);
  const auto found = acronyms_.find(written);
  return found == acronyms_.end() ? std::string_view() : *found;
}

bool TermFinder::may_start(const Line& line, std::uint32_t position) const {
  const SpellingId token = line.token(position);
  if (token >= starts_.size()) starts_.resize(token + 1);
  std::optional<bool>& starts = starts_[token];
  if (starts) return *starts;
  std::vector<std::string> readings;
  if (!acronyms_.empty()) readings.emplace_back(acronym_in(words_.text({&token, 1}, 0)));
  read_word(token, readings);
  return starts.emplace(
      std::ranges::any_of(readings, [&](const std::string& key) { return starts_a_phrase(key); }));
}

void TermFinder::read_token(const Line& line, std::uint32_t position,
                            std::vector<std::string>& readings) const {
  const std::string written =
      line[position].has_capital ? line.text_of({position, position + 1}) : "";
  if (const std::string_view acronym = acronym_in(written); !acronym.empty())
    readings.emplace_back(acronym);
  // A function word is in capitals only as an acronym, or in a line that is all so.
  const bool is_acronym = text::is_in_capitals(written) &&
                          has_small_letters(line.text_of({0, line.size()})) &&
                          (!readings.empty() || line.is_function_word(position) ||
                           is_english_grammar(line.key(position)));
  if (!is_acronym) read_word(line.token(position), readings);
}

void TermFinder::read_word(SpellingId token, std::vector<std::string>& readings) const {
  const std::string_view key = words_.key(token);
  std::vector<std::string_view> words{key};
  if (key.find('-') != std::string_view::npos && words_.word_of(token) != no_word)
    std::ranges::copy(text::split(key, '-'), std::back_inserter(words));
  for (const std::string_view word : words) {
    if (word.empty() || std::ranges::count(readings, word) > 0) continue;
    readings.emplace_back(word);
    for (auto [base, end] = bases_.equal_range(word); base != end; ++base)
      readings.push_back(base->second);
  }
}

}  // namespace interlin::aligner
