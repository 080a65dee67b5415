#include "aligner/glossary/dictionary/whole_translations.hpp"

#include <algorithm>
#include <map>

#include "aligner/glossary/terms/term_list.hpp"

namespace interlin::aligner {
namespace {

using text::WordId;
using Ids = LinkCounts::Ids;

/// A link is a fragment if phrases account for this share of its count.
constexpr double fragment_share = 0.6;
/// A term needs this share of its occurrences to have one translation, and to stand on its own.
constexpr double least_share = 0.25;

/// Gives each phrase one headword.
class PhraseWords {
 public:
  explicit PhraseWords(Headwords& words) : words_(words) {}

  WordId id_of(const RunSpelling& spelling, std::size_t frequency) {
    if (spelling.size == 1) return words_.word_of(spelling.tokens[0]);
    const auto [found, is_new] = ids_.try_emplace(words_.fold(spelling.text(words_)));
    if (is_new) found->second = words_.add_phrase(spelling.ids(), spelling.touches, frequency);
    return found->second;
  }

 private:
  Headwords& words_;
  std::map<std::string, WordId> ids_;
};

/// The phrases that translate single words, as forms whose `phrase` is the word.
std::vector<Form> phrases_for_words(LinkedCorpus& corpus, Side from) {
  FormTable table;
  SpanFinder finder(corpus);
  corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) {
    finder.take(pair);
    const Line line = finder.line(from);
    for (std::uint32_t position = 0; position < line.size(); ++position) {
      const WordId word = line[position].word;
      if (word == no_word || finder.reach_of(from, position).size() < 2) continue;
      const Run run{position, position + 1};
      const SpanFinder::Span span = finder.find(from, run);
      if (!span.is_clean || span.run.size() == 1) continue;
      table.add(word, finder.line(other(from)), pair, span);
    }
    table.keep_within(corpus);
  });
  return std::move(table).take();
}

}  // namespace

void complete_translations(LinkedCorpus& corpus, Side from) {
  Headwords& others = corpus.words[other(from)];
  const std::vector<Form> forms = phrases_for_words(corpus, from);
  const auto for_each_piece = [&](const Form& form, auto visit) {
    for (const SpellingId token : form.spelling.leader.ids()) {
      const Ids ids = ids_of(from, form.phrase, others.word_of(token));
      if (corpus.links.find(ids) != nullptr) visit(ids);
    }
  };
  PairTable<std::size_t> in_phrases;
  for (const Form& form : forms)
    for_each_piece(form, [&](Ids ids) { in_phrases[ids] += form.evidence.count; });
  const auto is_fragment = [&](Ids ids) {
    const double count = corpus.links[ids].count;
    const bool means_another = count < least_share * others[ids[other(from)]].frequency;
    return in_phrases[ids] >= std::max(2.0, (means_another ? least_share : fragment_share) * count);
  };
  std::vector<const Form*> wholes;
  for (const Form& form : forms) {
    // Its commonest piece decides, so that a word keeps a translation that mostly stands alone.
    std::pair<std::size_t, bool> commonest;
    for_each_piece(form, [&](Ids ids) {
      if (!others[ids[other(from)]].is_filler)
        commonest = std::max(commonest, {in_phrases[ids], is_fragment(ids)});
    });
    if (commonest.second && form.evidence.count >= least_share * commonest.first)
      wholes.push_back(&form);
  }
  std::vector<Ids> fragments;
  for (const Form* form : wholes) {
    for_each_piece(*form, [&](Ids ids) {
      if (is_fragment(ids)) fragments.push_back(ids);
    });
  }
  for (const Ids ids : fragments) corpus.links[ids].count = 0;
  PhraseWords phrases(others);
  for (const Form* form : wholes) {
    corpus.links[ids_of(from, form->phrase, phrases.id_of(form->spelling.settled(others), 0))] =
        form->evidence;
  }
}

void add_terms(LinkedCorpus& corpus, Side from, std::size_t least_pairs) {
  const TermList list(corpus, from, {}, least_pairs);
  PhraseWords own(corpus.words[from]);
  PhraseWords others(corpus.words[other(from)]);
  for (const Term& term : list.terms()) {
    for (const WordId phrase : term.phrases) {
      const PhraseCounts& counts = list.counts_of(phrase);
      if (list.spelling_of(phrase).size == 1 || counts.stands_free < least_share * counts.count)
        continue;
      for (const Form& form : list.forms_of(phrase)) {
        if (form.evidence.count < std::max(2.0, least_share * counts.count)) continue;
        const WordId translation =
            others.id_of(form.spelling.settled(corpus.words[other(from)]), 0);
        if (translation == no_word) continue;
        corpus.links[ids_of(from, own.id_of(list.spelling_of(phrase), counts.count), translation)] =
            form.evidence;
      }
    }
  }
}

}  // namespace interlin::aligner
