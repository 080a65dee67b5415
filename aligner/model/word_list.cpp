#include "aligner/model/word_list.hpp"

#include <algorithm>
#include <numeric>

#include "aligner/knob.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

std::string_view prefix_of(std::string_view word, std::size_t level) {
  const std::size_t size = level == 1 ? KNOB(p1, 5) : KNOB(p2, 3);
  std::size_t end = 0;
  for (std::size_t used = 0; used < size && end < word.size();) {
    const char32_t c = text::next_character(word, end);
    used += c >= 0x3400 && c < 0xD7B0   ? KNOB(han, 3)
            : c >= 0x3040 && c < 0x3100 ? KNOB(kana, 1)
                                        : 1;
  }
  return word.substr(0, end);
}

}  // namespace

WordId WordList::Level::add(std::string_view key, std::uint64_t count) {
  const WordId id = keys.add(key);
  if (id == frequencies.size()) frequencies.push_back(0);
  frequencies[id] += count;
  return id;
}

void WordList::add(const Census& census, const TextSettings& settings) {
  Level found;
  std::vector<WordId> usual_forms;
  for (WordId form = 0; form < census.forms().size(); ++form) {
    const WordId word = found.add(settings.word_of(census.forms()[form]), census.count(form));
    if (word == usual_forms.size()) usual_forms.push_back(form);
    // Of equally common forms, the last in byte order has the fewest capitals.
    const auto standing = [&](WordId id) {
      return std::pair(census.count(id), census.forms()[id]);
    };
    if (standing(form) > standing(usual_forms[word])) usual_forms[word] = form;
  }

  // Frequent words get low ids, which keeps what is used most close together in memory.
  std::vector<WordId> order(found.keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](WordId a, WordId b) {
    return found.frequencies[a] != found.frequencies[b]
               ? found.frequencies[a] > found.frequencies[b]
               : found.keys[a] < found.keys[b];
  });
  const bool is_first_corpus = size() == 0;
  for (const WordId word : order) {
    if (levels_[0].add(found.keys[word], found.frequencies[word]) < spellings_.size()) continue;
    spellings_.push_back(text::normalise(census.forms()[usual_forms[word]]));
  }
  if (is_first_corpus) classes_ = WordClasses(levels_[0].keys);
  index();
}

Word WordList::describe(std::string_view word) const {
  if (const WordId id = find(word); id != no_word) return words_[id];
  Word unseen{{no_word}, classes_.of(word), Leaning::none, text::is_punctuation(word)};
  for (std::size_t level = 1; level < level_count; ++level) {
    unseen.ids[level] = levels_[level].keys.find(prefix_of(word, level));
  }
  return unseen;
}

void WordList::index() {
  std::fill(levels_.begin() + 1, levels_.end(), Level());
  words_.resize(size());
  token_count_ = 0;
  for (WordId id = 0; id < size(); ++id) {
    Word& word = words_[id];
    word = {{id}, classes_.of(text(id)), word.leaning, text::is_punctuation(text(id))};
    for (std::size_t level = 1; level < level_count; ++level) {
      word.ids[level] = levels_[level].add(prefix_of(text(id), level), frequency(id));
    }
    token_count_ += frequency(id);
  }
}

void WordList::save(io::ModelWriter& writer) const {
  std::vector<Leaning> leanings(size());
  std::ranges::transform(words_, leanings.begin(), &Word::leaning);
  levels_[0].keys.save(writer);
  spellings_.save(writer);
  writer.write(levels_[0].frequencies, leanings);
  classes_.save(writer);
}

void WordList::load(io::ModelReader& reader) {
  std::vector<Leaning> leanings;
  std::vector<std::uint64_t>& frequencies = levels_[0].frequencies;
  levels_[0].keys = text::Vocabulary::load(reader);
  spellings_.load(reader);
  reader.read(frequencies, leanings);
  classes_.load(reader);
  reader.require(
      spellings_.size() == size() && frequencies.size() == size() && leanings.size() == size(),
      "the lists of words differ in length");

  constexpr std::uint64_t most_frequent = std::uint64_t{1} << 44;
  words_.resize(size());
  for (WordId id = 0; id < size(); ++id) {
    reader.require(frequencies[id] > 0 && frequencies[id] < most_frequent &&
                       leanings[id] <= Leaning::to_previous,
                   "a word's figures are out of range");
    words_[id].leaning = leanings[id];
  }
  index();
}

}  // namespace interlin::aligner
