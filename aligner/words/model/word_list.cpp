#include "aligner/words/model/word_list.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "interlin/io/model_file.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::array<std::size_t, level_count> prefix_letters{0, 5, 3};

/// Vowel points and the like are left out, as they change with a word's inflection.
std::string prefix_of(std::string_view word, std::size_t level) {
  std::string prefix;
  for (std::size_t end = 0, letters = 0; letters < prefix_letters[level] && end < word.size();) {
    const std::size_t start = end;
    const char32_t character = text::next_character(word, end);
    if (start > 0 && text::is_combining(character)) continue;
    prefix += word.substr(start, end - start);
    letters += letters_in(character);
  }
  return prefix;
}

}  // namespace

WordId WordList::Level::add(std::string_view key, std::uint64_t count) {
  const WordId id = keys.add(key);
  if (id == frequencies.size()) frequencies.push_back(0);
  frequencies[id] += count;
  return id;
}

void WordList::add(const FormCounts& counts, const TextSettings& settings) {
  Level found;
  std::vector<WordId> usual_forms;
  for (WordId form = 0; form < counts.forms().size(); ++form) {
    const WordId word = found.add(settings.word_of(counts.forms()[form]), counts.count(form));
    if (word == usual_forms.size()) usual_forms.push_back(form);
    // Of equally common forms, the last in byte order has the fewest capitals.
    const auto standing = [&](WordId id) {
      return std::pair(counts.count(id), counts.forms()[id]);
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
    spellings_.push_back(text::normalise(counts.forms()[usual_forms[word]]));
  }
  if (is_first_corpus) classes_ = WordClasses(levels_[0].keys);
  index();
}

Word WordList::describe(std::string_view word) const {
  if (const WordId id = find(word); id != no_word) return words_[id];
  Word unseen = classify(word);
  unseen.ids[0] = no_word;
  for (std::size_t level = 1; level < level_count; ++level) {
    unseen.ids[level] = levels_[level].keys.find(prefix_of(word, level));
  }
  return unseen;
}

Word WordList::classify(std::string_view word) const {
  const bool is_punctuation = text::is_punctuation(word);
  return {.word_class = classes_.of(word),
          .is_punctuation = is_punctuation,
          .ends_sentence = is_punctuation &&
                           std::ranges::any_of(text::characters_of(word), text::ends_sentence)};
}

void WordList::index() {
  std::fill(levels_.begin() + 1, levels_.end(), Level());
  words_.resize(size());
  token_count_ = 0;
  for (WordId id = 0; id < size(); ++id) {
    Word word = classify(text(id));
    word.ids[0] = id;
    word.habit = words_[id].habit;
    for (std::size_t level = 1; level < level_count; ++level) {
      word.ids[level] = levels_[level].add(prefix_of(text(id), level), frequency(id));
    }
    words_[id] = word;
    token_count_ += frequency(id);
  }
}

void WordList::save(io::ModelWriter& writer) const {
  std::vector<PhraseHabit> habits(size());
  std::ranges::transform(words_, habits.begin(), &Word::habit);
  levels_[0].keys.save(writer);
  spellings_.save(writer);
  writer.write(levels_[0].frequencies, habits);
  classes_.save(writer);
}

void WordList::load(io::ModelReader& reader) {
  std::vector<PhraseHabit> habits;
  std::vector<std::uint64_t>& frequencies = levels_[0].frequencies;
  levels_[0].keys = text::Vocabulary::load(reader);
  spellings_.load(reader);
  reader.read(frequencies, habits);
  classes_.load(reader);
  reader.require(
      spellings_.size() == size() && frequencies.size() == size() && habits.size() == size(),
      "the lists of words differ in length");

  constexpr std::uint64_t most_frequent = std::uint64_t{1} << 44;
  words_.resize(size());
  for (WordId id = 0; id < size(); ++id) {
    reader.require(frequencies[id] > 0 && frequencies[id] < most_frequent,
                   "a word's frequency is out of range");
    reader.require(habits[id] <= PhraseHabit::seldom_ends, "a word's habit is out of range");
    reader.require(text::is_valid_utf8(levels_[0].keys[id]) && text::is_valid_utf8(spellings_[id]),
                   "a word is not proper text");
    words_[id].habit = habits[id];
  }
  index();
}

}  // namespace interlin::aligner
