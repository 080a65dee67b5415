#include "tagger/training/jackknife.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "interlin/execution/parallel.hpp"
#include "tagger/model/hmm_decoder.hpp"
#include "tagger/model/reweighting.hpp"
#include "tagger/training/counting.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t folds = 5;
constexpr std::size_t fewest_sentences = 50;

/// Each round deals the sentences to the folds in runs of another length (0: one run per fold), and
/// so finds other errors. A small corpus gets more rounds.
constexpr std::array<std::size_t, 10> run_lengths{0, 20, 5, 47, 2, 11, 83, 31, 7, 61};
constexpr std::size_t word_budget = 450000;
/// A word costs as much again for every so many tags.
constexpr std::size_t tags_per_cost = 500;

constexpr classifier::FittingOptions fitting{
    .epochs = 3, .rate = 0.045F, .dropout = 0.2F, .margin = 1.5F, .most_rows = 1 << 21};

classifier::Examples hold_out(std::span<const CodedSentence> sentences, std::size_t fold,
                              std::size_t run_length, const Inventory& inventory) {
  LabelledText others;
  std::vector<const CodedSentence*> held_out;
  for (std::size_t index = 0; index < sentences.size(); ++index) {
    const std::size_t run = run_length == 0
                                ? index * folds / sentences.size()
                                : index / std::min(run_length, sentences.size() / folds);
    (run % folds == fold ? held_out : others.sentences).push_back(&sentences[index]);
  }
  const CountedHmm hmm = count_hmm(others, inventory);
  HmmDecoder decoder(inventory, hmm);
  Reweighting reweighting;
  classifier::Choice choice;
  classifier::Examples examples;
  for (const CodedSentence* sentence : held_out) {
    decoder.assign(sentence->forms |
                   std::views::transform([&](WordId form) { return inventory.words.forms[form]; }));
    reweighting.assign(decoder.padded_words(), decoder.posteriors());
    for (const std::size_t step : reweighting.doubtful()) {
      reweighting.pose(step, choice);
      examples.add(choice, sentence->tags[step]);
    }
  }
  return examples;
}

}  // namespace

classifier::Weights train_reweighting(std::span<const CodedSentence> sentences,
                                      const Inventory& inventory, const Execution& execution) {
  const classifier::Outcomes tags = outcomes_of(inventory.tags);
  if (sentences.size() < fewest_sentences) return classifier::Weights(tags);
  std::size_t words = 0;
  for (const CodedSentence& sentence : sentences) words += sentence.forms.size();
  const std::size_t rounds = std::clamp<std::size_t>(
      word_budget / (words * (1 + tags.labels / tags_per_cost)), 1, run_lengths.size());

  execution.progress->begin("Reweighting", rounds * folds + 1);
  classifier::Examples examples;
  map_in_order<classifier::Examples>(
      execution.threads, rounds * folds,
      [&](std::size_t task, classifier::Examples& found) {
        found = hold_out(sentences, task % folds, run_lengths[task / folds], inventory);
      },
      [&](std::size_t /*task*/, classifier::Examples& found) {
        examples.append(std::exchange(found, {}));
        execution.progress->advance(1);
      });
  return examples.fit(tags, fitting);
}

}  // namespace interlin::tagger
