#include "tagger/training/corpus.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "interlin/error.hpp"

namespace interlin::tagger {

Label Corpus::add_tag(std::string_view name) {
  const std::size_t known = inventory.tags.size();
  const Label tag = inventory.tags.add(name);
  if (tag == known && !is_tag_name(name)) {
    throw Error(fmt::format("'{}' cannot be a tag; write one without spaces", name));
  }
  if (tag > most_tags) throw Error(too_many_tags());
  return tag;
}

void Corpus::add(const Sentence& sentence, bool keeps_tags) {
  CodedSentence coded;
  std::size_t tagged = 0;
  for (const Word& word : sentence.words) {
    const bool has_tag = keeps_tags && word.has_tag();
    coded.forms.push_back(inventory.words.add(word.form));
    coded.tags.push_back(has_tag ? add_tag(word.tag) : unlabelled);
    tagged += has_tag ? 1 : 0;
  }
  words += sentence.words.size();
  labelled_words += tagged;
  if (tagged == 0) raw_words += sentence.words.size();
  if (!coded.forms.empty()) (tagged > 0 ? labelled : raw).push_back(std::move(coded));
}

void Corpus::finish(const Lexicon& lexicon) {
  std::vector<std::size_t> frequencies(most_tags + 1);
  for (const auto& [word, tags] : lexicon) {
    inventory.words.add(word);
    for (const std::string& tag : tags) ++frequencies[add_tag(tag)];
  }
  for (const CodedSentence& sentence : labelled) {
    for (const Label tag : sentence.tags) {
      if (tag != unlabelled) ++frequencies[tag];
    }
  }
  std::vector<Label> order(inventory.tags.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order.begin() + 1, order.end(), std::greater{},
                           [&](Label tag) { return frequencies[tag]; });
  TagList sorted;
  std::vector<Label> renumbered(order.size());
  for (const Label tag : order) renumbered[tag] = sorted.add(inventory.tags[tag]);
  for (CodedSentence& sentence : labelled) {
    for (Label& tag : sentence.tags) tag = tag == unlabelled ? tag : renumbered[tag];
  }
  inventory.tags = std::move(sorted);
  if (const Label symbol = inventory.tags.find("SYM"); symbol != no_word)
    inventory.emoji_tag = symbol;
  inventory.limits.add(lexicon, inventory.tags);
  inventory.words.sort_keys(tagged_keys());
}

/// Where there are no labels, Baum-Welch will tag every word.
std::vector<bool> Corpus::tagged_keys() const {
  std::vector<bool> is_tagged(inventory.words.keys.size(), labelled.empty());
  for (const CodedSentence& sentence : labelled) {
    for (const WordId form : sentence.forms) is_tagged[inventory.words.key_of_form[form]] = true;
  }
  return is_tagged;
}

std::vector<const CodedSentence*> Corpus::all() const {
  std::vector<const CodedSentence*> sentences;
  sentences.reserve(labelled.size() + raw.size());
  for (const CodedSentence& sentence : labelled) sentences.push_back(&sentence);
  for (const CodedSentence& sentence : raw) sentences.push_back(&sentence);
  return sentences;
}

}  // namespace interlin::tagger
