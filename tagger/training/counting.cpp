#include "tagger/training/counting.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "interlin/classifier/weights.hpp"
#include "interlin/text/strings.hpp"
#include "tagger/model/counts.hpp"
#include "tagger/model/guesser.hpp"
#include "tagger/model/inventory.hpp"

namespace interlin::tagger {
namespace {

constexpr float rare_count = 25;
constexpr std::size_t most_examples = 100000;
constexpr float guesser_rate = 0.25F;
constexpr std::size_t rows_per_example = 96;

/// Universal tags that follow from characters alone, with tokens that a corpus may well lack.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> evident_tags{{
    {"NUM", "0 3 7 12 25 48 100 365 1984 2016 50000 3.5 0,25 1,000 2.500"},
    {"PUNCT", ". , ; : ! ? \" ( ) [ ] - – — … “ ” « »"},
    {"SYM", "$ € £ ¥ + = ° ×"},
}};

/// The rare forms, or all if none is rare.
std::vector<WordId> rare_forms(const WordList& words, const Counts& counts) {
  std::vector<WordId> frequent;
  std::vector<WordId> rare;
  for (WordId form = 0; form < words.forms.size() && rare.size() < most_examples; ++form) {
    const float count = counts.form_tags[form].slice(0, most_guessed_labels).total();
    if (count > 0) (count <= rare_count ? rare : frequent).push_back(form);
  }
  return rare.empty() ? frequent : rare;
}

WordExamples examples_of(const Inventory& inventory, const Counts& counts) {
  WordExamples examples;
  std::vector<Feature> features;
  const auto add = [&](const SpelledWord& word, std::vector<Candidate> tags) {
    guesser_features(word, inventory.words, counts, features);
    examples.features.add_row(features);
    normalise(tags);
    examples.shares.add_row(tags);
  };
  for (const WordId form : rare_forms(inventory.words, counts)) {
    add(SpelledWord(inventory.words.forms[form], inventory.words),
        counts.form_tags[form].slice(0, most_guessed_labels).candidates());
  }
  std::vector<std::string_view> tokens;
  for (const auto& [name, text] : evident_tags) {
    const Label tag = inventory.tags.find(name);
    if (tag >= most_guessed_labels) continue;
    text::split_at_blanks(text, tokens);
    for (const std::string_view token : tokens) {
      const SpelledWord word(token, inventory.words);
      if (!counts.form_tags[word.form_id].empty()) continue;
      add(word, {{tag, 1}});
    }
  }
  return examples;
}

/// Fits a log-linear model of P(tag | `guesser_features`) to the rare words, which resemble unknown
/// ones.
classifier::Weights train_guesser(const Inventory& inventory, const Counts& counts) {
  const std::size_t labels = std::min(inventory.tags.size(), most_guessed_labels);
  return examples_of(inventory, counts)
      .fit(outcomes_of(inventory.tags), labels, rows_per_example, guesser_rate);
}

using Events = std::vector<CountTable::Event>;

/// A labelled word with the tags around it.
struct Window {
  WordId form;
  Label previous;
  Label tag;
  Label next;
};

/// The table of the events that `add(window, events)` makes of the labelled words.
template <class Add>
CountTable tabulate(const LabelledText& evidence, Add add, Events events = {}) {
  for (const CodedSentence* sentence : evidence.sentences) {
    const auto& [forms, tags] = *sentence;
    for (std::size_t at = 0; at < forms.size(); ++at) {
      if (tags[at] == unlabelled) continue;
      add(Window{forms[at], at == 0 ? edge : tags[at - 1], tags[at],
                 at + 1 == tags.size() ? edge : tags[at + 1]},
          events);
    }
  }
  return CountTable(events);
}

void add_form(const Window& word, Events& events) { events.push_back({word.form, word.tag, 1}); }

void add_trigrams(const Window& word, Events& events) {
  if (word.previous == edge) events.push_back({edge, pair_of(edge, word.tag), 1});
  if (word.previous != unlabelled && word.next != unlabelled) {
    events.push_back({word.previous, pair_of(word.tag, word.next), 1});
  }
}

}  // namespace

LabelledText evidence_of(std::span<const CodedSentence> sentences,
                         std::span<const CountTable::Event> guessed_tags) {
  LabelledText evidence{.sentences = {}, .guessed_tags = guessed_tags};
  for (const CodedSentence& sentence : sentences) evidence.sentences.push_back(&sentence);
  return evidence;
}

Counts count_tags(const LabelledText& evidence, const WordList& words) {
  const auto add_key = [&](const Window& word, Events& events) {
    events.push_back({words.key_of_form[word.form], word.tag, 1});
  };
  const auto add_neighbour = [&](Label Window::* side) {
    return [&words, side](const Window& word, Events& events) {
      if (word.*side != unlabelled) {
        events.push_back({words.key_of_form[word.form], pair_of(word.tag, word.*side), 1});
      }
    };
  };
  return {.form_tags = tabulate(evidence, add_form),
          .key_tags = tabulate(evidence, add_key),
          .before = tabulate(evidence, add_neighbour(&Window::previous)),
          .after = tabulate(evidence, add_neighbour(&Window::next)),
          .trigrams = tabulate(evidence, add_trigrams)};
}

CountedHmm count_hmm(const LabelledText& evidence, const Inventory& inventory) {
  CountedHmm hmm;
  hmm.counts = count_tags(evidence, inventory.words);
  hmm.guesser = train_guesser(inventory, hmm.counts);
  hmm.transitions = Transitions(hmm.counts.trigrams, inventory.tags.size());
  // The guesser has learned from real labels alone.
  if (const auto guessed = evidence.guessed_tags; !guessed.empty()) {
    hmm.counts.form_tags = tabulate(evidence, add_form, {guessed.begin(), guessed.end()});
  }
  return hmm;
}

}  // namespace interlin::tagger
