#include "interlin/segment/paragraphs.hpp"

#include <algorithm>

#include <unicode/uchar.h>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

constexpr std::size_t most_paragraph_sentences = 20;
/// A treebank with fewer tokens that touch the next has had spaces put around its punctuation.
constexpr double fewest_touching = 0.01;

bool is_spaced_out(std::span<const Sentence> sentences) {
  std::size_t words = 0;
  std::size_t touching = 0;
  for (const Sentence& sentence : sentences) {
    words += sentence.words.size();
    touching += std::ranges::count(sentence.words, false, &Word::space_after);
  }
  return touching < fewest_touching * words;
}

/// Whether people write no space between two tokens.
bool usually_touch(std::string_view left, std::string_view right) {
  const char32_t first = text::first_character(right);
  const char32_t last = text::last_character(left);
  return u_hasBinaryProperty(first, UCHAR_TERMINAL_PUNCTUATION) != 0 || text::is_closing(first) ||
         (U_GET_GC_MASK(last) & (U_GC_PS_MASK | U_GC_PI_MASK)) != 0;
}

/// Thai, Lao, Khmer and Burmese have a space between sentences, whatever a treebank's last word
/// says.
bool meet_in_thai(std::string_view left, std::string_view right) {
  const auto is_like_thai = [](char32_t character) {
    return u_getIntPropertyValue(character, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT;
  };
  return !left.empty() &&
         (is_like_thai(text::last_character(left)) || is_like_thai(text::first_character(right)));
}

/// With `is_tight`, sentences of Chinese and the like follow each other without a space.
void write_out(Paragraph& paragraph, bool closes_up, bool is_tight) {
  std::string& text = paragraph.text;
  bool space_is_due = false;
  for (const Sentence& sentence : paragraph.sentences) {
    for_each_token(sentence, [&](const std::string& form, std::size_t first, std::size_t count) {
      if (first == 0 && meet_in_thai(text, form)) space_is_due = true;
      const bool touches = !space_is_due || (first > 0 ? closes_up && usually_touch(text, form)
                                                       : is_tight && sentences_touch(text, form));
      if (!touches) text += ' ';
      const auto words = std::span(sentence.words).subspan(first, count);
      paragraph.tokens.push_back({text.size(), text.size() + form.size(), first == 0, words});
      text += form;
      space_is_due = words.back().space_after;
    });
  }
}

}  // namespace

bool sentences_touch(std::string_view left, std::string_view right) {
  return !text::needs_space(left, right) && !meet_in_thai(left, right);
}

std::vector<Paragraph> paragraphs_of(std::span<const Sentence> sentences) {
  // Of a spaced-out treebank, every other paragraph is closed up, so that both kinds are learned.
  const bool spaced_out = is_spaced_out(sentences);
  // Where nearly every sentence is a paragraph, none would be seen to end before another.
  const bool has_paragraphs =
      std::ranges::count(sentences, true, &Sentence::starts_paragraph) < 0.9 * sentences.size();
  std::vector<Paragraph> paragraphs;
  for (std::size_t first = 0, next = 1; first < sentences.size(); ++next) {
    if (next < sentences.size() && !(has_paragraphs && sentences[next].starts_paragraph) &&
        next - first < most_paragraph_sentences) {
      continue;
    }
    paragraphs.push_back({sentences.subspan(first, next - first)});
    write_out(paragraphs.back(), spaced_out && paragraphs.size() % 2 == 1,
              paragraphs.size() % 4 != 0);
    first = next;
  }
  return paragraphs;
}

}  // namespace interlin::segment
