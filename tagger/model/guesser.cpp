#include "tagger/model/guesser.hpp"

#include <algorithm>
#include <utility>

#include <unicode/uchar.h>

#include "interlin/text/unicode.hpp"

namespace interlin::tagger {
namespace {

// Lengths are in characters, and those of stems in letters.
constexpr std::size_t longest_suffix = 5;
constexpr std::size_t longest_prefix = 4;
constexpr std::size_t longest_inflection = 4;
constexpr std::size_t shortest_stem = 3;
constexpr std::size_t longest_length = 12;
constexpr std::size_t longest_cased_suffix = 3;
/// Siblings are sought this far either side in alphabetical order.
constexpr int sibling_reach = 6;
constexpr std::size_t shortest_shared_stem = 4;

/// A Chinese, Japanese or Korean character is a whole syllable, and often a stem by itself.
constexpr std::size_t letters_per_syllable = 3;

bool is_syllable(char32_t character) {
  constexpr char32_t first_syllable = 0x3000;
  return character >= first_syllable && text::is_letter(character) &&
         u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH) == U_EA_WIDE;
}

/// The bytes at the start of `text` that make this many letters; `npos` if it has fewer.
std::size_t size_of_letters(std::string_view text, std::size_t count) {
  std::size_t offset = 0;
  for (std::size_t letters = 0; letters < count;) {
    if (offset == text.size()) return std::string_view::npos;
    letters += is_syllable(text::next_character(text, offset)) ? letters_per_syllable : 1;
  }
  return offset;
}

/// Rises with a word's length, and also tells the scripts of a mixed text apart.
Feature size_of(std::string_view key) { return text::first_characters(key, longest_length).size(); }

/// The commonest tag in `tags` that is not in `except`, or `edge`.
Label commonest(CountTable::Row tags, CountTable::Row except = {}) {
  constexpr float negligible = 1e-3F;
  Candidate best{.label = edge, .weight = negligible};
  for (std::size_t index = 0; index < tags.size(); ++index) {
    const float count = tags.counts[index] - except.count(tags.columns[index]);
    if (count > best.weight) {
      best = {.label = tags.columns[index], .weight = count};
    }
  }
  return best.label;
}

void add_affixes(const SpelledWord& word, std::vector<Feature>& features) {
  const bool is_lower = word.shape.kind == WordKind::lower;
  for (std::size_t size = 1; size <= longest_suffix; ++size) {
    const Feature suffix = feature_of(text::last_characters(word.key, size));
    features.push_back(conjoin("suffix"_f, size, suffix));
    if (size <= longest_cased_suffix) {
      features.push_back(conjoin("suffix and case"_f, size, suffix, is_lower));
    }
  }
  for (std::size_t size = 1; size <= longest_prefix; ++size) {
    features.push_back(
        conjoin("prefix"_f, size, feature_of(text::first_characters(word.key, size))));
  }
}

/// The tags of known words that this one is built from.
void add_relatives(const SpelledWord& word, const WordList& words, const Counts& counts,
                   std::vector<Feature>& features) {
  const auto tag_of = [&](std::string_view key) {
    return commonest(counts.key_tags[words.keys.find(key)]);
  };
  const auto tag_of_stem = [&](std::string_view stem) {
    const Label tag = tag_of(stem);
    return tag != edge && size_of_letters(stem, shortest_stem) <= stem.size() ? tag : edge;
  };
  const std::string_view key = word.key;
  for (std::size_t size = 1; size <= longest_inflection; ++size) {
    const std::string_view ending = text::last_characters(key, size);
    const std::string_view beginning = text::first_characters(key, size);
    if (const Label tag = tag_of_stem(key.substr(0, key.size() - ending.size())); tag != edge) {
      features.push_back(conjoin("stem and ending"_f, tag, feature_of(ending)));
      features.push_back(conjoin("stem"_f, tag));
    }
    if (const Label tag = tag_of_stem(key.substr(beginning.size())); tag != edge) {
      features.push_back(conjoin("beginning and stem"_f, tag, feature_of(beginning)));
    }
  }
  constexpr std::string_view joiners = " -";
  if (const std::size_t first = key.find_first_of(joiners); first != std::string_view::npos) {
    const std::string_view head = key.substr(0, first);
    const std::string_view tail = key.substr(key.find_last_of(joiners) + 1);
    features.insert(features.end(),
                    {conjoin("head"_f, feature_of(head)), conjoin("tail"_f, feature_of(tail)),
                     conjoin("head tag"_f, tag_of(head)), conjoin("tail tag"_f, tag_of(tail))});
  }
}

/// The tags of known words that differ from this one only in their endings.
void add_siblings(const SpelledWord& word, const WordList& words, const Counts& counts,
                  std::vector<Feature>& features) {
  for_each_sibling(word.key, words, [&](WordId sibling, std::size_t shared) {
    const Label tag = commonest(counts.key_tags[sibling]);
    if (tag == edge) return;
    const Feature ending = feature_of(std::string_view(word.key).substr(shared));
    features.push_back(conjoin("sibling"_f, tag));
    features.push_back(conjoin("sibling and ending"_f, tag, ending));
    features.push_back(
        conjoin("endings"_f, feature_of(words.keys[sibling].substr(shared)), ending));
  });
}

}  // namespace

void for_each_sibling(std::string_view key, const WordList& words,
                      const std::function<void(WordId, std::size_t)>& visit) {
  const std::size_t least_shared =
      std::max(size_of_letters(key, shortest_shared_stem),
               key.size() - text::last_characters(key, longest_inflection).size());
  if (least_shared > key.size()) return;
  const auto& order = words.alphabetical_keys;
  const auto place =
      std::ranges::lower_bound(order, key, {}, [&](WordId id) { return words.keys[id]; }) -
      order.begin();
  for (auto at = std::max<std::ptrdiff_t>(0, place - sibling_reach);
       at < std::min(place + sibling_reach + 1, std::ssize(order)); ++at) {
    const std::string_view other = words.keys[order[at]];
    const std::size_t first_difference = std::ranges::mismatch(key, other).in1 - key.begin();
    if (first_difference < least_shared || other == key) continue;
    const std::size_t shared = text::character_start(key, first_difference);
    if (text::count_characters(other.substr(shared)) <= longest_inflection)
      visit(order[at], shared);
  }
}

SpelledWord::SpelledWord(std::string_view word, const WordList& words)
    : form(canonical(word)),
      key(key_of(word)),
      shape(shape_of(form)),
      form_id(words.forms.find(form)),
      key_id(form_id == no_word ? words.keys.find(key) : words.key_of_form[form_id]) {}

void guesser_features(const SpelledWord& word, const WordList& words, const Counts& counts,
                      std::vector<Feature>& features) {
  const WordKind kind = word.shape.kind;
  const CountTable::Row key_tags = counts.key_tags[word.key_id];
  const CountTable::Row own_tags = counts.form_tags[word.form_id];
  const Label other_case = commonest(key_tags, own_tags);
  features = {"bias"_f,
              conjoin("kind"_f, kind),
              conjoin("pattern"_f, word.shape.pattern),
              conjoin("length"_f, size_of(word.key), kind),
              conjoin("other case"_f, other_case),
              conjoin("other case and kind"_f, other_case, kind)};
  for (std::size_t index = 0; index < key_tags.size(); ++index) {
    if (key_tags.counts[index] > own_tags.count(key_tags.columns[index])) {
      features.push_back(conjoin("seen in other case"_f, key_tags.columns[index]));
    }
  }
  for (std::size_t clustering = 0; clustering < words.clusterings.size(); ++clustering) {
    features.push_back(conjoin("cluster"_f, clustering, words.cluster(clustering, word.key_id)));
  }
  add_affixes(word, features);
  add_relatives(word, words, counts, features);
  add_siblings(word, words, counts, features);
}

classifier::Weights WordExamples::fit(classifier::Outcomes outcomes, std::size_t labels,
                                      std::size_t rows_per_example, float rate) const {
  constexpr std::size_t most_rows = std::size_t{1} << 20;
  constexpr std::size_t epochs = 5;
  constexpr float dropout = 0.1F;
  const std::size_t rows = std::min(most_rows, (shares.size() + labels) * rows_per_example);
  classifier::Learner learner(classifier::Weights(std::move(outcomes), rows), rate);
  learner.fit_shares(features, shares, labels, epochs, dropout);
  return std::move(learner).finish();
}

}  // namespace interlin::tagger
