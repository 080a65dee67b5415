#include "tagger/training/morphology_training.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "interlin/classifier/random.hpp"
#include "interlin/execution/parallel.hpp"
#include "tagger/morphology/bundle_chain.hpp"
#include "tagger/morphology/bundle_guesser.hpp"
#include "tagger/training/corpus.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t chain_epochs = 4;
constexpr float chain_rate = 0.08F;
constexpr std::size_t rows_per_word = 40;
constexpr std::size_t most_chain_rows = 1 << 21;

/// A sentence with the candidates that a guesser gave it without having seen it.
struct Example {
  std::vector<Token> tokens;
  Lattice candidates = {};
  std::vector<std::uint32_t> answers = {};
};

Analyses analyses_outside(const AnalysedCorpus& corpus, std::size_t fold) {
  std::vector<Analysis> all;
  for (std::size_t index = 0; index < corpus.sentences.size(); ++index) {
    if (fold_of(index) == fold) continue;
    all.insert(all.end(), corpus.sentences[index].begin(), corpus.sentences[index].end());
  }
  return {std::move(all), corpus.words};
}

void add_examples(const AnalysedCorpus& corpus, std::size_t fold, std::span<Example> examples) {
  const Analyses others = analyses_outside(corpus, fold);
  const BundleGuesser::KnownWords evidence{corpus.words, corpus.bundles, others};
  const BundleGuesser guesser = BundleGuesser::train(evidence);
  BundleCache cache(guesser, evidence);
  for (std::size_t index = 0; index < examples.size(); ++index) {
    if (fold_of(index) != fold) continue;
    Example& example = examples[index];
    cache.begin();
    for (const Analysis& word : corpus.sentences[index]) {
      cache.add(corpus.words.forms[word.form], corpus.bundles.tag(word.bundle));
      const auto candidates = cache.candidates()[example.answers.size()];
      const auto right = std::ranges::find(candidates, word.bundle, &Candidate::label);
      // A word whose bundle was missed teaches nothing, but still helps its neighbours.
      const Candidate settled{word.bundle, 1};
      example.candidates.add_row(right == candidates.end() ? std::span(&settled, 1) : candidates);
      example.answers.push_back(right == candidates.end() ? 0 : right - candidates.begin());
    }
    example.tokens.assign(cache.tokens().begin(), cache.tokens().end());
  }
}

classifier::Weights train_chain(const Bundles& bundles, std::span<const Example> examples,
                                Progress& progress) {
  std::size_t words = 0;
  for (const Example& example : examples) words += example.tokens.size();
  classifier::Learner learner(classifier::Weights(BundleChain::outcomes_of(bundles),
                                                  std::min(most_chain_rows, rows_per_word * words)),
                              chain_rate);
  BundleChain chain(bundles, learner.weights());
  classifier::Random random;
  for (std::size_t epoch = 0; epoch < chain_epochs; ++epoch) {
    for (const std::size_t index : classifier::shuffled_indices(examples.size(), random)) {
      chain.assign(examples[index].tokens, examples[index].candidates);
      chain.learn(examples[index].answers, learner);
    }
    progress.advance(1);
  }
  return std::move(learner).finish();
}

}  // namespace

Morphology train_morphology(AnalysedCorpus corpus, const Execution& execution) {
  Morphology learned;
  learned.analyses = analyses_outside(corpus, run_folds);
  const BundleGuesser::KnownWords evidence{corpus.words, corpus.bundles, learned.analyses};
  std::vector<Example> examples(corpus.bundles.part_count() > 0 ? corpus.sentences.size() : 0);
  std::vector<std::function<void()>> tasks{
      [&] { learned.lemmatiser = Lemmatiser::train(evidence, std::move(corpus.lemmas)); },
      [&] {
        learned.xpos =
            XposModel::train(evidence, std::move(corpus.xpos_names), corpus.sentences, corpus.xpos);
      },
      [&] { learned.guesser = BundleGuesser::train(evidence); }};
  for (std::size_t fold = 0; fold < run_folds && !examples.empty(); ++fold) {
    tasks.emplace_back([&, fold] { add_examples(corpus, fold, examples); });
  }
  execution.progress->begin("Features and lemmas", tasks.size() + chain_epochs);
  map_in_order<int>(
      execution.threads, tasks.size(), [&](std::size_t task, int) { tasks[task](); },
      [&](std::size_t, int) { execution.progress->advance(1); });
  learned.chain = examples.empty() ? classifier::Weights(BundleChain::outcomes_of(corpus.bundles))
                                   : train_chain(corpus.bundles, examples, *execution.progress);
  learned.bundles = std::move(corpus.bundles);
  return learned;
}

}  // namespace interlin::tagger
