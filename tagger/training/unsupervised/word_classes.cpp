#include "tagger/training/unsupervised/word_classes.hpp"

#include <span>
#include <vector>

#include "interlin/execution/parallel.hpp"
#include "tagger/training/unsupervised/clustering.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t least_classed_count = 3;
/// Each clustering has twice the classes of the one before.
constexpr std::size_t fewest_classes = 16;
constexpr std::size_t clusterings = 4;

}  // namespace

void add_word_classes(Corpus& corpus, const Execution& execution) {
  execution.progress->begin("Clustering words", 0);
  WordList& words = corpus.inventory.words;
  const std::vector<const CodedSentence*> sentences = corpus.all();
  const auto raw = std::span(sentences).last(corpus.raw.size());
  const WordGraph graph(raw, words, least_classed_count);
  words.clusterings.resize(clusterings);
  parallel_for(execution.threads, clusterings, [&](std::size_t index) {
    const Lattice classes = graph.cluster(fewest_classes << index);
    for (WordId key = 0; key < words.keys.size(); ++key) {
      words.clusterings[index].push_back(
          graph.is_rare(key) ? 0 : classes[graph.type_of(key)].front().label);
    }
  });
}

}  // namespace interlin::tagger
