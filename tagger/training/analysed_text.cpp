#include "tagger/training/analysed_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "interlin/text/unicode.hpp"
#include "tagger/training/morphology_training.hpp"

namespace interlin::tagger {
namespace {

/// Numbers the bundles as `Bundles` wants them, and gives each tag at least one.
Bundles sort_bundles(const text::Vocabulary& names, const TagList& tags,
                     std::span<std::vector<Analysis>> sentences) {
  std::vector<std::size_t> counts(names.size());
  for (const auto& sentence : sentences) {
    for (const Analysis& word : sentence) ++counts[word.bundle];
  }
  std::vector<std::vector<WordId>> by_tag(tags.size());
  for (WordId name = 0; name < names.size(); ++name) {
    if (counts[name] > 0)
      by_tag[tags.find(names[name].substr(0, names[name].find('\t')))].push_back(name);
  }
  Bundles bundles;
  std::vector<Bundle> numbers(names.size());
  for (Label tag = 0; tag < tags.size(); ++tag) {
    if (by_tag[tag].empty()) bundles.add(tag, "");
    std::ranges::stable_sort(by_tag[tag], std::greater{},
                             [&](WordId name) { return counts[name]; });
    for (const WordId name : by_tag[tag]) {
      numbers[name] = bundles.size();
      bundles.add(tag, names[name].substr(names[name].find('\t') + 1));
    }
  }
  for (auto& sentence : sentences) {
    for (Analysis& word : sentence) word.bundle = numbers[word.bundle];
  }
  return bundles;
}

/// Of a word that was typed in pieces, UD gives the first piece the whole word's lemma and
/// `Typo=Yes`, and the others no lemma.
bool has_own_lemma(std::span<const Word> words, std::size_t index) {
  const bool is_first_piece = index + 1 < words.size() && words[index + 1].lemma.empty() &&
                              words[index].features.find("Typo=Yes") != std::string::npos;
  return !words[index].lemma.empty() && !is_first_piece;
}

}  // namespace

void AnalysedText::add(const Sentence& sentence, const WordList& words) {
  if (sentence.words.empty() || !std::ranges::all_of(sentence.words, &Word::has_tag)) return;
  std::vector<Analysis>& analyses = sentences_.emplace_back();
  std::vector<Label>& xpos = xpos_.emplace_back();
  for (const Word& word : sentence.words) {
    xpos.push_back(is_tag_name(word.xpos) ? xpos_names_.add(word.xpos) : no_word);
    if (!fits_a_column(word.lemma) || !fits_a_column(word.features)) {
      throw Error(
          fmt::format("the lemma or the features of '{}' hold a tab or a line end", word.form));
    }
    analyses.push_back(
        {words.forms.find(canonical(word.form)), bundle_names_.add(word.tag + '\t' + word.features),
         has_own_lemma(sentence.words, analyses.size()) ? lemmas_.add(text::normalise(word.lemma))
                                                        : no_word});
    sources_.back().has_features = sources_.back().has_features || !word.features.empty();
  }
  if (bundle_names_.size() <= most_bundles) return;
  throw Error(
      fmt::format("there are more than {} distinct sets of features; check that column, or learn "
                  "the tags alone with {}",
                  most_bundles, setting("tagset", "upos")));
}

void AnalysedText::end_source() {
  sources_.back().end = sentences_.size();
  sources_.emplace_back();
}

Morphology AnalysedText::learn(const Inventory& inventory, const Execution& execution) {
  end_source();
  sources_.pop_back();
  const bool has_features = std::ranges::any_of(sources_, &Source::has_features);
  // So many are no tag set, but a column that was put to another use.
  if (xpos_names_.size() > most_tags) {
    execution.progress->warn(
        fmt::format("XPOS is not learned: it has more than {} values", most_tags));
    xpos_names_ = {};
  }
  if (!has_features && lemmas_.size() == 0 && xpos_names_.size() == 0) return {};
  std::vector<std::vector<Label>> kept_xpos;
  for (std::size_t next = 0; const Source& source : sources_) {
    for (; next < source.end; ++next) {
      if (source.has_features != has_features) continue;
      taught_.push_back(std::move(sentences_[next]));
      kept_xpos.push_back(std::move(xpos_[next]));
    }
  }
  Bundles bundles = sort_bundles(bundle_names_, inventory.tags, taught_);
  const auto has_lemma = [](const auto& sentence) {
    return std::ranges::any_of(sentence,
                               [](const Analysis& word) { return word.lemma != no_word; });
  };
  if (std::ranges::none_of(taught_, has_lemma)) lemmas_ = {};
  return train_morphology({inventory.words, std::move(bundles), std::move(lemmas_), taught_,
                           std::move(xpos_names_), kept_xpos},
                          execution);
}

}  // namespace interlin::tagger
