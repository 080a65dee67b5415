#include "aligner/glossary/terms/runs.hpp"

#include <algorithm>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

bool takes_space(char32_t character) {
  return text::is_word_character(character) && !text::is_unspaced(character);
}

}  // namespace

void append_to_key(std::string& key, std::string_view token) {
  if (takes_space(text::last_character(key)) && takes_space(text::first_character(token)))
    key += ' ';
  key += token;
}

std::vector<std::string_view> words_in(std::string_view key) {
  std::vector<std::string_view> words;
  text::split_at_blanks(key, words);
  return words;
}

bool Line::has_pause_before(std::uint32_t position) const {
  return position == 0 || position == size() || joints_[position] == Joint::gap ||
         (*this)[position - 1].is_mark || (*this)[position].is_mark;
}

bool Line::is_glued_before(std::uint32_t position) const {
  const auto touches = [&](std::uint32_t at) {
    return at > 0 && at < size() && joints_[at] == Joint::touch;
  };
  if (!touches(position)) return false;
  if (key(position) == "+" || key(position) == "#")
    return !touches(position + 1) || (*this)[position + 1].is_mark;
  const std::uint32_t mark = (*this)[position].is_mark ? position : position - 1;
  const auto is_short = [&](std::uint32_t at) {
    return !(*this)[at].is_mark && text::count_characters(key(at)) <= 3 &&
           !text::is_unspaced(text::first_character(key(at)));
  };
  return (key(mark) == "/" || key(mark) == "&") && touches(mark) && touches(mark + 1) &&
         is_short(mark - 1) && is_short(mark + 1);
}

bool Line::continues_run(std::uint32_t position) const {
  if (joints_[position] == Joint::gap || key(position).empty()) return false;
  if (!(*this)[position].is_mark) return true;
  const std::string_view mark = key(position);
  const bool is_inside = joints_[position] == Joint::touch && position + 1 < size() &&
                         joints_[position + 1] == Joint::touch;
  return is_glued_before(position) || (is_inside && text::is_among(mark, "- / ・ '"));
}

void Line::extend_key(std::string& so_far, std::uint32_t position) const {
  append_to_key(so_far, key(position));
}

std::string Line::key_of(Run run) const {
  std::string whole;
  for (std::uint32_t position = run.first; position < run.end; ++position)
    extend_key(whole, position);
  return whole;
}

RunSpelling Line::spelling_of(Run run) const {
  RunSpelling spelling;
  for (; spelling.size < std::min<std::size_t>(run.size(), most_run_tokens); ++spelling.size) {
    spelling.tokens[spelling.size] = tokens_[run.first + spelling.size];
    if (spelling.size > 0 && joints_[run.first + spelling.size] == Joint::touch)
      spelling.touches |= 1U << spelling.size;
  }
  return spelling;
}

std::string key_of_phrase(std::string_view phrase, const Headwords& words) {
  std::string key;
  std::size_t start = 0;
  for (std::size_t offset = 0; offset < phrase.size();) {
    const std::size_t end = offset;
    const bool is_space = text::is_space(text::next_character(phrase, offset));
    if (!is_space && offset < phrase.size()) continue;
    append_to_key(key, words.fold(phrase.substr(start, (is_space ? end : offset) - start)));
    start = offset;
  }
  return key;
}

}  // namespace interlin::aligner
