#include "tagger/formats/spacing.hpp"

#include "interlin/text/unicode.hpp"

namespace interlin::tagger {

void place_words(Sentence& sentence) {
  std::size_t start = 0;
  for_each_token(sentence, [&](const std::string& form, std::size_t first, std::size_t count) {
    const std::size_t end = start + text::count_characters(form);
    for (std::size_t index = first; index < first + count; ++index) {
      sentence.words[index].start = start;
      sentence.words[index].end = end;
    }
    start = end + (sentence.words[first + count - 1].space_after ? 1 : 0);
  });
}

std::string written_out(const Sentence& sentence) {
  std::string text;
  for_each_token(sentence, [&](const std::string& form, std::size_t first, std::size_t /*count*/) {
    if (first > 0 && sentence.words[first - 1].space_after) text += ' ';
    text += form;
  });
  return text;
}

}  // namespace interlin::tagger
