#include "tagger/training/unsupervised/completion.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "interlin/hmm/baum_welch.hpp"
#include "interlin/hmm/viterbi.hpp"
#include "tagger/training/unsupervised/starts.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t lexicon_passes = 10;
constexpr std::size_t cluster_passes = 3;
constexpr std::size_t label_passes = 2;

/// What an unlabelled occurrence of a word is worth beside a labelled one, and all of them at most.
constexpr float raw_weight = 0.1F;
constexpr float most_raw_weight = 1;

std::vector<CodedSentence> decode(const AnchoredHmm& model, const Start& start,
                                  std::span<const CodedSentence* const> sentences) {
  std::vector<CodedSentence> decoded;
  hmm::Workspace<float> workspace;
  for (const CodedSentence* sentence : sentences) {
    const ChainTrellis trellis = model.trellis(start.sentences[decoded.size()]);
    hmm::viterbi(trellis, workspace);
    std::vector<Label>& tags = decoded.emplace_back(*sentence).tags;
    for (std::size_t step = 0; step < tags.size(); ++step) {
      tags[step] = trellis.tags(step)[workspace.path[step]].label;
    }
  }
  return decoded;
}

std::vector<CountTable::Event> guess_tags(const AnchoredHmm& model, const Corpus& corpus) {
  std::vector<float> weights(corpus.inventory.words.forms.size());
  for (const CodedSentence& sentence : corpus.raw) {
    for (const WordId form : sentence.forms) weights[form] += raw_weight;
  }
  for (const CodedSentence& sentence : corpus.labelled) {
    for (const WordId form : sentence.forms) weights[form] = 0;
  }
  std::vector<CountTable::Event> counts;
  for (WordId form = 0; form < weights.size(); ++form) {
    if (weights[form] == 0) continue;
    for (const auto [tag, share] : model.tags()[form]) {
      counts.push_back({form, tag, share * std::min(weights[form], most_raw_weight)});
    }
  }
  return counts;
}

/// Where there are labels, raw sentences only lend their words: the tags that Baum-Welch gives them
/// would drown the real ones.
Completion conclude(const AnchoredHmm& model, const Start& start, const Corpus& corpus) {
  const std::vector<const CodedSentence*> sentences = corpus.all();
  if (corpus.labelled.empty()) return {decode(model, start, sentences)};
  return {decode(model, start, std::span(sentences).first(corpus.labelled.size())),
          guess_tags(model, corpus)};
}

std::pair<Start, std::size_t> start_and_passes(const Corpus& corpus) {
  const Inventory& inventory = corpus.inventory;
  if (!corpus.labelled.empty()) return {start_from_labels(corpus.all(), inventory), label_passes};
  if (inventory.limits.forms().size() > 0) {
    return {start_from_lexicon(corpus.all(), inventory), lexicon_passes};
  }
  return {start_from_clusters(corpus.all(), inventory), cluster_passes};
}

}  // namespace

Completion complete(const Corpus& corpus, const CompletionOptions& options,
                    const Execution& execution) {
  execution.progress->begin("Preparing Baum-Welch", 0);
  const auto [start, passes] = start_and_passes(corpus);
  AnchoredHmm model(start);
  const auto report = [&](std::size_t pass, double likelihood) {
    execution.progress->note(
        fmt::format("Baum-Welch pass {}: log-likelihood {:.1f}{}", pass, likelihood,
                    options.assess ? ", " + options.assess(conclude(model, start, corpus)) : ""));
  };
  hmm::baum_welch(model, start.sentences,
                  {.iterations = options.iterations.value_or(passes),
                   .name = "Baum-Welch",
                   .on_update = report},
                  execution);
  return conclude(model, start, corpus);
}

}  // namespace interlin::tagger
