#include "tagger/training/unsupervised/starts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tagger/model/tag_estimator.hpp"
#include "tagger/training/counting.hpp"
#include "tagger/training/unsupervised/clustering.hpp"

namespace interlin::tagger {
namespace {

/// How many occurrences a word's first distribution is worth, and how many more for each label.
constexpr float word_anchor = 2;
constexpr float label_anchor = 1000;
/// How many for each occurrence of a clustered word.
constexpr float cluster_anchor = 1;
constexpr std::size_t least_clustered_count = 6;
/// A word this frequent favours a tag in inverse proportion to the number of words that have it.
constexpr double function_word_count = 700;
constexpr double transition_smoothing = 0.1;

template <class SymbolOf>
void add_sentences(std::span<const CodedSentence* const> sentences, Start& start,
                   SymbolOf symbol_of) {
  for (const CodedSentence* sentence : sentences) {
    Symbols& symbols = start.sentences.emplace_back();
    for (std::size_t at = 0; at < sentence->forms.size(); ++at) {
      symbols.push_back(symbol_of(sentence->forms[at], sentence->tags[at]));
    }
  }
}

/// Starts the transitions from the neighbours that `tag_of(symbol)` knows the tags of.
template <class TagOf>
void count_transitions(Start& start, TagOf tag_of) {
  std::ranges::fill(start.transitions, transition_smoothing);
  for (const Symbols& sentence : start.sentences) {
    Label previous = edge;
    for (std::size_t at = 0; at <= sentence.size(); ++at) {
      const Label tag = at < sentence.size() ? tag_of(sentence[at]) : edge;
      if (previous != unlabelled && tag != unlabelled) start.count_transition(previous, tag);
      previous = tag;
    }
  }
}

/// The lexicon as a corpus of one-word sentences, from which a guesser can learn.
std::vector<CodedSentence> entries_of(const Inventory& inventory) {
  std::vector<CodedSentence> entries;
  const text::Vocabulary& listed = inventory.limits.forms();
  for (WordId id = 0; id < listed.size(); ++id) {
    for (const Label tag : inventory.limits[listed[id]]) {
      entries.push_back({{inventory.words.forms.find(listed[id])}, {tag}});
    }
  }
  return entries;
}

/// Frequent words are mostly function words, whose tags have few members.
void lean_to_closed_classes(std::span<Candidate> tags, double frequency,
                            const Transitions& lexicon) {
  const double leaning = std::min(1.0, std::log(frequency + 1) / std::log(function_word_count));
  for (Candidate& tag : tags) tag.weight *= std::pow(lexicon.unigram(tag.label), -leaning);
  normalise(tags);
}

}  // namespace

Start start_from_lexicon(std::span<const CodedSentence* const> sentences,
                         const Inventory& inventory) {
  const auto& [words, tags, limits, emoji_tag] = inventory;
  Start start(tags.size());
  add_sentences(sentences, start, [](WordId form, Label /*tag*/) { return form; });
  const std::vector<double> frequencies = start.frequencies(words.forms.size());

  const CountedHmm lexicon = count_hmm(evidence_of(entries_of(inventory)), inventory);
  TagEstimator estimator(inventory, lexicon);
  for (WordId form = 0; form < words.forms.size(); ++form) {
    start.tags.add_row(estimator.estimate(SpelledWord(words.forms[form], words)));
    if (!limits[words.forms[form]].empty()) {
      lean_to_closed_classes(start.tags[form], frequencies[form], lexicon.transitions);
    }
  }
  start.anchors.assign(words.forms.size(), word_anchor);
  count_transitions(start, [&](std::uint32_t form) {
    return start.tags[form].size() == 1 ? start.tags[form].front().label : unlabelled;
  });
  return start;
}

Start start_from_clusters(std::span<const CodedSentence* const> sentences,
                          const Inventory& inventory) {
  const WordGraph graph(sentences, inventory.words, least_clustered_count);
  Start start(inventory.tags.size());
  start.tags = graph.cluster(inventory.tags.size() - 1);
  add_sentences(sentences, start, [&](WordId form, Label /*tag*/) {
    return graph.type_of(inventory.words.key_of_form[form]);
  });
  for (const double frequency : start.frequencies(graph.types())) {
    start.anchors.push_back(cluster_anchor * frequency);
  }
  count_transitions(start, [&](std::uint32_t type) { return start.tags[type].front().label; });
  return start;
}

Start start_from_labels(std::span<const CodedSentence* const> sentences,
                        const Inventory& inventory) {
  const auto& [words, tags, limits, emoji_tag] = inventory;
  const CountedHmm hmm = count_hmm({{sentences.begin(), sentences.end()}}, inventory);
  Start start(tags.size());
  TagEstimator estimator(inventory, hmm);
  for (WordId form = 0; form < words.forms.size(); ++form) {
    start.tags.add_row(estimator.estimate(SpelledWord(words.forms[form], words)));
    start.anchors.push_back(word_anchor + label_anchor * hmm.counts.form_tags[form].total());
  }
  // A labelled word is a symbol that only its tag can have.
  const std::uint32_t first_tag_symbol = words.forms.size();
  for (Label tag = 0; tag < tags.size(); ++tag) {
    start.tags.add_row(std::array{Candidate{tag, 1}});
    start.anchors.push_back(0);
  }
  add_sentences(sentences, start, [&](WordId form, Label tag) {
    return tag == unlabelled ? form : first_tag_symbol + tag;
  });
  count_transitions(start, [&](std::uint32_t symbol) {
    return symbol < first_tag_symbol ? unlabelled : symbol - first_tag_symbol;
  });
  start.learns_transitions = false;
  return start;
}

}  // namespace interlin::tagger
