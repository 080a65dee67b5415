#include "aligner/sentences/lexicon/known_stems.hpp"

#include <algorithm>
#include <vector>

#include "aligner/bitext/word_lists.hpp"
#include "aligner/sentences/lexicon/stems.hpp"
#include "aligner/words/model/model.hpp"
#include "aligner/words/pipeline/swap_check.hpp"

namespace interlin::aligner::beads {

/// What a model's counts say about all the stems of its words.
struct ModelStems {
  explicit ModelStems(const Model& model);

  text::Vocabulary stems;
  StemCounts counts{0};
};

namespace {

/// What a seed counts as, in occurrences of each word and in links between them.
constexpr float seed_occurrences = 2;
constexpr float seed_links = 1.4F;
/// What a link of the model's text counts as.
constexpr float model_link = 0.9F;

// In these two, a stem is `no_word` if the documents lack it.

void count_occurrences(Side side, std::span<const Stem> stems, float count, StemCounts& counts) {
  for (const Stem stem : stems) {
    if (stem != no_word) counts.occurrences[side][stem] += count;
  }
}

void count_links(std::span<const Stem> sources, std::span<const Stem> targets, float count,
                 StemCounts& counts) {
  for (const Stem source : sources) {
    for (const Stem target : targets) {
      if (source == no_word || target == no_word) continue;
      counts.links.push_back({{source, target}, count / std::max(sources.size(), targets.size())});
    }
  }
}

void add_seeds(std::span<const TextPair> seeds, const text::Vocabulary& stems, StemCounts& counts) {
  Stemmer stemmer;
  for (const TextPair& seed : seeds) {
    BySide<std::vector<Stem>> found;
    for (const Side side : both_sides) {
      for (const Stem own : stemmer.split(seed[side]))
        found[side].push_back(stems.find(stemmer.stems()[own]));
      count_occurrences(side, found[side], seed_occurrences, counts);
    }
    count_links(found.source, found.target, seed_links, counts);
  }
}

void add_model(const ModelStems& model, const text::Vocabulary& stems, StemCounts& counts) {
  std::vector<Stem> in_documents(model.stems.size(), no_word);
  for (Stem stem = 0; stem < stems.size(); ++stem) {
    const Stem known = model.stems.find(stems[stem]);
    if (known == no_word) continue;
    in_documents[known] = stem;
    for (const Side side : both_sides)
      counts.occurrences[side][stem] += model.counts.occurrences[side][known];
  }
  for (const auto& [ends, count] : model.counts.links) {
    const BySide<Stem> link{in_documents[ends.source], in_documents[ends.target]};
    if (link.source != no_word && link.target != no_word) counts.links.push_back({link, count});
  }
}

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

ModelStems::ModelStems(const Model& model) {
  Stemmer stemmer;
  BySide<Rows<Stem>> of_word;
  for (const Side side : both_sides) {
    for (WordId word = 0; word < model.words[side].size(); ++word) {
      for (const Stem stem : stemmer.split(model.words[side].text(word))) of_word[side].add(stem);
      of_word[side].close_row();
    }
  }
  stems = stemmer.stems();
  counts = StemCounts(stems.size());
  for (const Side side : both_sides) {
    const std::vector<float>& occurrences = model.counts.occurrences[side];
    for (WordId word = 0; word < occurrences.size(); ++word)
      count_occurrences(side, of_word[side][word], occurrences[word], counts);
  }
  for (WordId word = 0; word < model.counts.links.rows(); ++word) {
    for (const auto& [target, given] : model.counts.links[word]) {
      count_links(of_word.source[word], of_word.target[target],
                  model_link * std::min(given.source, given.target), counts);
    }
  }
}

StemCounts known_stems(const SentenceOptions& options, const text::Vocabulary& stems,
                       std::span<const Texts> documents, Progress& progress) {
  StemCounts counts(stems.size());
  if (options.model) {
    require_sides_of(options.model->model(), stems, documents);
    add_model(options.model->stems(), stems, counts);
  }
  add_seeds(options.seeds, stems, counts);
  if (!options.seed_dictionary.empty()) {
    add_seeds(read_seeds({options.seed_dictionary, options.encoding, options.glossary_table},
                         options.languages, progress),
              stems, counts);
  }
  return counts;
}

}  // namespace interlin::aligner::beads

const interlin::aligner::beads::ModelStems& interlin::aligner::Aligner::stems() const {
  std::call_once(stems_->is_made,
                 [&] { stems_->value = std::make_shared<beads::ModelStems>(*model_); });
  return *stems_->value;
}
