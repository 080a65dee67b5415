#include "aligner/words/model/word_classes.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

#include "interlin/io/model_file.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// The last two characters of a word of four or more; otherwise nothing.
std::string_view ending_of(std::string_view word) {
  return text::count_characters(word) >= 4 ? text::last_characters(word, 2) : "";
}

}  // namespace

WordClasses::WordClasses(const text::Vocabulary& words) {
  text::Vocabulary endings;
  std::vector<std::size_t> types;
  for (text::WordId word = 0; word < words.size(); ++word) {
    if (word < frequent_words) {
      frequent_.add(words[word]);
    } else if (const std::string_view ending = ending_of(words[word]); !ending.empty()) {
      const text::WordId id = endings.add(ending);
      types.resize(endings.size());
      ++types[id];
    }
  }
  std::vector<text::WordId> order(endings.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](text::WordId id) { return types[id]; });
  order.resize(std::min(order.size(), common_endings));
  for (const text::WordId id : order) endings_.add(endings[id]);
}

WordClass WordClasses::of(std::string_view word) const {
  if (const text::WordId id = frequent_.find(word); id != text::no_word) return first_learned + id;
  if (text::is_punctuation(word)) return punctuation;
  if (std::size_t start = 0; text::is_digit(text::next_character(word, start))) return number;
  const text::WordId ending = endings_.find(ending_of(word));
  return ending == text::no_word ? std::size_t{rest} : first_learned + frequent_words + ending;
}

void WordClasses::save(io::ModelWriter& writer) const {
  frequent_.save(writer);
  endings_.save(writer);
}

void WordClasses::load(io::ModelReader& reader) {
  frequent_ = text::Vocabulary::load(reader);
  endings_ = text::Vocabulary::load(reader);
  reader.require(frequent_.size() <= frequent_words && endings_.size() <= common_endings,
                 "there are too many word classes");
}

}  // namespace interlin::aligner
