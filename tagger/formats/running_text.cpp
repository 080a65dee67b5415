#include "tagger/formats/running_text.hpp"

#include <utility>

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

void cut_passages(std::span<const segment::Passage> passages, segment::Segmenter& segmenter,
                  std::vector<Sentence>& sentences) {
  std::vector<segment::Sentence> cut;
  for (const segment::Passage& passage : passages) segmenter.segment(passage, cut);
  for (segment::Sentence& each : cut) {
    std::vector<Word> words;
    words.reserve(each.words.size());
    for (segment::Word& word : std::exchange(each.words, {})) {
      words.push_back({.form = std::move(word.form),
                       .start = word.start,
                       .end = word.end,
                       .space_after = word.space_after});
    }
    sentences.push_back({std::move(words), std::move(each.multiwords), std::move(each.text),
                         each.starts_paragraph});
  }
}

segment::Sentence as_segmented(const Sentence& sentence) {
  std::vector<segment::Word> words;
  words.reserve(sentence.words.size());
  for (const Word& word : sentence.words) {
    words.push_back({word.form, word.tag, word.start, word.end, word.space_after});
  }
  return {std::move(words), sentence.multiwords, sentence.text, sentence.starts_paragraph};
}

}  // namespace interlin::tagger
