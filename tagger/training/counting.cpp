#include "tagger/training/counting.hpp"

#include "tagger/training/guesser_training.hpp"

namespace interlin::tagger {
namespace {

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
