#include "tagger/formats/segmented.hpp"

#include <utility>

namespace interlin::tagger {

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
