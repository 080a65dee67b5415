#include "tagger/unsupervised/starts.hpp"

#include <algorithm>
#include <cmath>

#include "tagger/model/tag_estimator.hpp"
#include "tagger/training/counting.hpp"
#include "tagger/unsupervised/clustering.hpp"

namespace interlin::tagger {
namespace {

constexpr float lexicon_anchor = 0;
constexpr float lexicon_anchor_share = 0;
constexpr float lexicon_transition_anchor = 0;
constexpr float closed_class_leaning = 0.5F;
constexpr float guess_power = 0;
constexpr float sure_weight = 1;
constexpr float class_share_power = 0;

constexpr std::size_t least_clustered_count = 3;
constexpr float other_class_share = 0.01F;
constexpr float cluster_anchor_share = 1;
constexpr std::size_t most_other_classes = 3;

constexpr float guess_anchor = 2;
constexpr float label_anchor = 1000;
constexpr float label_transition_anchor = 1;

constexpr double transition_smoothing = 0.1;

template <class SymbolOf>
void add_sentences(std::span<const CodedSentence* const> sentences, Start& start,
                   SymbolOf symbol_of) {
  for (const CodedSentence* sentence : sentences) {
    Symbols& symbols = start.sentences.emplace_back();
    for (std::size_t at = 0; at < sentence->forms.size(); ++at)
      symbols.push_back(symbol_of(sentence->forms[at], sentence->tags[at]));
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
      if (previous != unlabelled && tag != unlabelled) start.count_transition(previous, tag, 1);
      previous = tag;
    }
  }
}

std::vector<double> frequencies_of(const Start& start, std::size_t symbols) {
  std::vector<double> frequencies(symbols);
  for (const Symbols& sentence : start.sentences) {
    for (const std::uint32_t symbol : sentence) ++frequencies[symbol];
  }
  return frequencies;
}

}  // namespace

Start start_from_lexicon(std::span<const CodedSentence* const> sentences,
                         const Inventory& inventory) {
  const auto& [words, tags, limits] = inventory;
  Start start(tags.size());
  add_sentences(sentences, start, [](WordId form, Label /*tag*/) { return form; });
  const std::vector<double> frequencies = frequencies_of(start, words.forms.size());

  // The lexicon, read as a corpus of one-word sentences, trains a guesser for the other words.
  std::vector<CodedSentence> entries;
  std::vector<double> class_sizes(tags.size(), 1);
  for (WordId listed = 0; listed < limits.forms().size(); ++listed) {
    for (const Label tag : limits[limits.forms()[listed]]) {
      entries.push_back({{words.forms.find(limits.forms()[listed])}, {tag}});
      ++class_sizes[tag];
    }
  }
  const CountedHmm guessing = count_hmm(evidence_of(entries), inventory);
  TagEstimator estimator(inventory, guessing);
  for (WordId form = 0; form < words.forms.size(); ++form) {
    const auto guess = estimator.estimate(SpelledWord(words.forms[form], words));
    std::vector<Candidate> candidates(guess.begin(), guess.end());
    if (!limits[words.forms[form]].empty()) {
      for (Candidate& candidate : candidates) {
        const double leaning = closed_class_leaning *
                               (std::log(frequencies[form] + 1) - class_share_power) /
                               std::log(100);
        candidate.weight =
            std::pow(candidate.weight, guess_power) *
            std::pow(class_sizes[candidate.label], -std::min(leaning, 1.0 * sure_weight));
      }
      normalise(candidates);
    }
    start.tags.add_row(candidates);
    start.anchors.push_back(lexicon_anchor + lexicon_anchor_share * frequencies[form]);
  }
  count_transitions(start, [&](std::uint32_t form) {
    return start.tags[form].size() == 1 ? start.tags[form][0].label : unlabelled;
  });
  start.transition_anchor = lexicon_transition_anchor;
  return start;
}

Start start_from_clusters(std::span<const CodedSentence* const> sentences,
                          const Inventory& inventory) {
  const WordGraph graph(sentences, inventory.words, least_clustered_count);
  const std::size_t labels = inventory.tags.size();
  const std::vector<Label> classes = graph.cluster(labels - 1);
  Start start(labels);
  add_sentences(sentences, start, [&](WordId form, Label /*tag*/) {
    return graph.type_of(inventory.words.key_of_form[form]);
  });
  const std::vector<double> frequencies = frequencies_of(start, graph.types());
  for (std::size_t type = 0; type < graph.types(); ++type) {
    for (Label tag = edge + 1; tag < labels; ++tag)
      start.tags.add(
          {tag, tag == classes[type] ? 1 - other_class_share : other_class_share / labels});
    start.tags.close_row();
    start.anchors.push_back(cluster_anchor_share * frequencies[type]);
  }
  count_transitions(start, [&](std::uint32_t type) { return classes[type]; });
  return start;
}

Start start_from_labels(std::span<const CodedSentence* const> sentences,
                        const Inventory& inventory) {
  const auto& [words, tags, limits] = inventory;
  const CountedHmm hmm = count_hmm({{sentences.begin(), sentences.end()}}, inventory);
  Start start(tags.size());
  TagEstimator estimator(inventory, hmm);
  for (WordId form = 0; form < words.forms.size(); ++form) {
    start.tags.add_row(estimator.estimate(SpelledWord(words.forms[form], words)));
    start.anchors.push_back(guess_anchor + label_anchor * hmm.counts.form_tags[form].total());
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
  start.transition_anchor = label_transition_anchor;
  return start;
}

}  // namespace interlin::tagger
