#include "aligner/glossary/terms/glossary.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "aligner/glossary/counts/ranking.hpp"
#include "aligner/glossary/terms/term_list.hpp"
#include "interlin/text/personal_data.hpp"

namespace interlin::aligner {
namespace {

/// Among terms, a second translation needs a larger share than in a dictionary.
constexpr double usual_min_probability = 0.2;

class EntryMaker {
 public:
  EntryMaker(const LinkedCorpus& corpus, const TermList& list, const DictionaryOptions& options)
      : list_(list),
        options_(options),
        from_(starting_side(options.reverse)),
        own_(corpus.words[from_]),
        others_(corpus.words[other(from_)]) {
    for (const Term& term : list.terms()) {
      for (const Translation& each : term.translations) totals_[each.key] += each.count;
    }
  }

  /// `source` is how the term is to be spelled.
  void add(const Term& term, const std::string& source, std::vector<Entry>& entries) const {
    double total = 0;
    for (const Translation& each : term.translations) total += each.weight;
    std::size_t added = 0;
    for (const Translation& each : term.translations) {
      if (added == options_.max_translations.value_or(options_.usual_max_translations)) break;
      const Form& form = *each.forms.front();
      Entry entry{.source = source,
                  .target = text_of(form),
                  .probability = each.weight / total,
                  .reverse_probability = 1.0 * each.count / totals_.at(each.key),
                  .count = each.count,
                  .example_pair = form.evidence.example,
                  .source_pos = own_.parts_of_speech(list_.spelling_of(term.phrases.front()).ids()),
                  .target_pos = others_.parts_of_speech(form.spelling.leader.ids()),
                  .is_widespread = form.evidence.pairs >= text::least_public_count};
      entry.confidence = confidence_of(entry, each.weight);
      const bool is_rare =
          each.count < options_.min_count ||
          (&each != term.translations.data() &&
           entry.probability < options_.min_probability.value_or(usual_min_probability));
      if (is_rare || entry.confidence < options_.min_confidence ||
          !has_wanted_tag(entry.source_pos, options_))
        continue;
      for (const text::WordId phrase : term.phrases) {
        const PhraseCounts& counts = list_.counts_of(phrase);
        entry.variants.source.push_back({list_.spelling_of(phrase).text(own_), counts.count,
                                         counts.last_pair,
                                         counts.pairs >= text::least_public_count});
      }
      for (const Form* variant : each.forms) add_variant(*variant, entry.variants.target);
      entries.push_back(std::move(entry));
      ++added;
    }
  }

  /// A single word is given as its lemma, if a tagger has found that.
  static std::string text_of(const RunSpelling& spelling, const Headwords& words) {
    const std::string_view lemma = words.lemma(spelling.tokens[0]);
    const bool is_lemma = spelling.size == 1 && words.is_known_word(lemma) &&
                          words.fold(lemma) != words.key(spelling.tokens[0]);
    return is_lemma ? std::string(lemma) : spelling.text(words);
  }

 private:
  std::string text_of(const Form& form) const {
    return text_of(form.spelling.settled(others_), others_);
  }

  void add_variant(const Form& form, std::vector<FormCount>& variants) const {
    const std::string text = form.spelling.settled(others_).text(others_);
    auto same = std::ranges::find(variants, text, &FormCount::text);
    if (same == variants.end())
      same = variants.insert(
          same, {text, 0, form.evidence.example, form.evidence.pairs >= text::least_public_count});
    same->count += form.evidence.count;
  }

  const TermList& list_;
  const DictionaryOptions& options_;
  Side from_;
  const Headwords& own_;
  const Headwords& others_;
  std::map<std::string, std::size_t> totals_;
};

}  // namespace

std::vector<Entry> find_terms(LinkedCorpus& corpus, const DictionaryOptions& options,
                              Progress& progress) {
  const Side from = starting_side(options.reverse);
  const Headwords& words = corpus.words[from];
  const TermList list(corpus, from, options.words, options.min_count);
  const EntryMaker maker(corpus, list, options);
  std::map<text::WordId, const std::string*> listed;
  for (const std::string& word : options.words)
    listed.try_emplace(list.phrases().find(key_of_phrase(word, words)), &word);

  std::vector<Entry> entries;
  for (const Term& term : list.terms()) {
    const std::size_t before = entries.size();
    if (before >= corpus.budget.most_entries() / 2) {
      corpus.has_all = false;
      break;
    }
    const text::WordId phrase = term.phrases.front();
    maker.add(
        term,
        listed.empty() ? EntryMaker::text_of(list.spelling_of(phrase), words) : *listed.at(phrase),
        entries);
    if (listed.empty() || entries.size() > before) continue;
    progress.note(fmt::format(
        "{}: {}", list.counts_of(phrase).count == 0 ? "not found" : "no translation found",
        *listed.at(phrase)));
  }
  return entries;
}

}  // namespace interlin::aligner
