#include "aligner/sentences/lexicon/known_stems.hpp"

#include <algorithm>
#include <vector>

#include "aligner/bitext/word_lists.hpp"
#include "aligner/sentences/lexicon/stems.hpp"
#include "aligner/words/model/model.hpp"
#include "aligner/words/pipeline/swap_check.hpp"

namespace interlin::aligner::beads {
namespace {

/// What a seed counts as, in occurrences of each word and in links between them.
constexpr float seed_occurrences = 2;
constexpr float seed_links = 1.4F;
/// What a link of the model's text counts as.
constexpr float model_link = 0.9F;

class Gatherer {
 public:
  explicit Gatherer(const text::Vocabulary& stems) : stems_(stems), counts_(stems.size()) {}

  void add_seed(const TextPair& seed) {
    const BySide<std::vector<Stem>> stems{stems_of(seed.source), stems_of(seed.target)};
    for (const Side side : both_sides) occur(side, stems[side], seed_occurrences);
    link(stems.source, stems.target, seed_links);
  }

  void add_model(const Model& model) {
    BySide<std::vector<std::vector<Stem>>> stems;
    for (const Side side : both_sides) {
      const std::vector<float>& occurrences = model.counts.occurrences[side];
      for (WordId word = 0; word < model.words[side].size(); ++word) {
        stems[side].push_back(stems_of(model.words[side].text(word)));
        if (word < occurrences.size()) occur(side, stems[side].back(), occurrences[word]);
      }
    }
    for (WordId word = 0; word < model.counts.links.rows(); ++word) {
      for (const auto& [target, given] : model.counts.links[word]) {
        link(stems.source[word], stems.target[target],
             model_link * std::min(given.source, given.target));
      }
    }
  }

  StemCounts finish() { return std::move(counts_); }

 private:
  /// `no_word` for those that the documents lack.
  std::vector<Stem> stems_of(std::string_view word) {
    std::vector<Stem> stems;
    for (const Stem own : stemmer_.split(word)) stems.push_back(stems_.find(stemmer_.stems()[own]));
    return stems;
  }

  void occur(Side side, std::span<const Stem> stems, float count) {
    for (const Stem stem : stems) {
      if (stem != no_word) counts_.occurrences[side][stem] += count;
    }
  }

  void link(std::span<const Stem> sources, std::span<const Stem> targets, float count) {
    for (const Stem source : sources) {
      for (const Stem target : targets) {
        if (source == no_word || target == no_word) continue;
        counts_.links.push_back(
            {{source, target}, count / std::max(sources.size(), targets.size())});
      }
    }
  }

  const text::Vocabulary& stems_;
  Stemmer stemmer_;
  StemCounts counts_;
};

/// Short words are their own stems, and are enough to tell the languages by.
void require_sides_of(const Model& model, const text::Vocabulary& stems,
                      std::span<const Texts> documents) {
  SwapCheck check(model);
  BySide<std::vector<std::string_view>> words;
  for (const Texts& texts : documents) {
    const std::uint32_t count = std::min(texts.source.size(), texts.target.size());
    for (std::uint32_t sentence = 0; sentence < count && check.is_open(); ++sentence) {
      for (const Side side : both_sides) {
        words[side].clear();
        for (const Stem stem : texts[side].stems(sentence)) words[side].push_back(stems[stem]);
      }
      check.add({words.source, words.target});
    }
  }
  check.require_straight("the pair of documents");
}

}  // namespace

StemCounts known_stems(const SentenceOptions& options, const text::Vocabulary& stems,
                       std::span<const Texts> documents, Progress& progress) {
  Gatherer gatherer(stems);
  if (options.model) {
    require_sides_of(options.model->model(), stems, documents);
    gatherer.add_model(options.model->model());
  }
  for (const TextPair& seed : options.seeds) gatherer.add_seed(seed);
  if (!options.seed_dictionary.empty()) {
    for (const TextPair& seed :
         read_seeds({options.seed_dictionary, options.encoding, options.glossary_table},
                    options.languages, progress)) {
      gatherer.add_seed(seed);
    }
  }
  return gatherer.finish();
}

}  // namespace interlin::aligner::beads
