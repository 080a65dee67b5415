#include "aligner/glossary/terms/term_list.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "aligner/glossary/counts/ranking.hpp"
#include "aligner/glossary/terms/everyday_words.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using text::WordId;

std::string_view ending_of(std::string_view key) { return text::last_characters(key, 2); }

bool translate_alike(const Term& first, const Term& second) {
  return differ_in_endings(first.translations.front().key, second.translations.front().key);
}

}  // namespace

TermList::TermList(LinkedCorpus& corpus, Side from, std::span<const std::string> listed,
                   std::size_t least_pairs)
    : own_(corpus.words[from]),
      others_(corpus.words[other(from)]),
      phrases_(listed.empty() ? Phrases(corpus, from, least_pairs) : Phrases(listed, own_)),
      counts_(corpus, phrases_, from),
      others_inflections_(corpus, other(from)),
      inflections_(corpus, from),
      uses_as_part_(phrases_.size()) {
  count_parts();
  survey_words();
  for (WordId phrase = 0; phrase < phrases_.size(); ++phrase) {
    const bool is_rare = counts_of(phrase).pairs <
                         std::max<std::size_t>(least_pairs, spelling_of(phrase).size > 1 ? 2 : 1);
    if (is_rare && listed.empty()) continue;
    Term term{{phrase}, ranker_.rank(phrases_.key(phrase), counts_.forms_of(phrase))};
    const bool is_fit = !term.translations.empty() && !needs_no_entry(term);
    if (is_fit) term.score = std::exp(weighed(describe(term), term_weights));
    if (is_fit || !listed.empty()) terms_.push_back(std::move(term));
  }
  if (listed.empty()) {
    merge_inflections();
    std::erase_if(terms_, [](const Term& term) { return term.phrases.empty(); });
  }
  std::ranges::stable_sort(terms_, std::greater{}, &Term::score);
}

/// A single letter does not, nor a copied symbol, nor a scrap of English grammar.
bool TermList::needs_no_entry(const Term& term) const {
  const std::string_view key = phrases_.key(term.phrases.front());
  const std::vector<std::string_view> words = words_in(key);
  const bool is_scrap = own_.is_english() && !words.empty() &&
                        (is_english_grammar(words.front()) || is_english_grammar(words.back())) &&
                        !text::is_in_capitals(spelling_of(term.phrases.front()).text(own_));
  return is_scrap || key.size() == 1 ||
         (term.translations.front().key == key &&
          is_copied_symbol(counts_of(term.phrases.front()).spelling.leader.text(own_)));
}

bool TermList::has_shorter_form(std::string_view key) const {
  return std::ranges::any_of(words_in(key), [&](std::string_view word) {
    return std::ranges::any_of(inflections_.forms_of(word), [&](std::string_view form) {
      const std::string other =
          std::string(key).replace(word.data() - key.data(), word.size(), form);
      return form.size() < word.size() && (word == key || phrases_.find(other) != no_word);
    });
  });
}

TermFeatures TermList::describe(const Term& term) const {
  const WordId phrase = term.phrases.front();
  const std::string_view key = phrases_.key(phrase);
  const PhraseCounts& counts = counts_of(phrase);
  const RunSpelling spelling = spelling_of(phrase);
  const Translation& best = term.translations.front();
  const RunSpelling translation = best.forms.front()->spelling.settled(others_);
  const auto share = [&](double part) { return std::log((part + 0.3) / (counts.count + 2)); };
  double translated = 0;
  for (const Translation& each : term.translations) translated += each.count;
  const auto is_everyday = [](const Headwords& words, std::string_view text) {
    return words.is_english() && std::ranges::all_of(words_in(text), is_everyday_english);
  };

  TermFeatures features;
  features.frequency = std::log(std::log1p(counts.pairs + 1));
  features.steadiness = std::log(best.weight / (translated + 1));
  features.rarity = 1.0F / std::max(counts.pairs, 1U);
  features.stands_free = share(counts.stands_free);
  features.ends = share(counts.ends);
  features.joined = spelling.size == 1 ? share(counts.count - counts.stands_free) : 0;
  features.follows_article = share(counts.follows_article);
  features.nominal = own_.is_tagged() ? share(counts.nominal_uses) : 0;
  features.is_copy = key_of_phrase(translation.text(others_), others_) == key ? 1 : 0;
  features.is_phrase = spelling.size > 1 ? 1 : 0;
  features.more_words = std::max(spelling.size - 2, 0);
  features.function_words = std::ranges::count_if(
      spelling.ids(), [&](SpellingId id) { return own_.is_function_word(id); });
  features.loose_edge = others_.is_function_word(translation.ids().front()) ||
                                others_.is_function_word(translation.ids().back())
                            ? 1
                            : 0;
  features.is_part = std::pow(1.0 * uses_as_part_[phrase] / (counts.count + 1), 2);
  features.is_inflected = has_shorter_form(key) ? 1 : 0;
  features.gains_capital = nouns_gain_capitals_ && gains_capital(spelling, translation) ? 1 : 0;
  const auto ending = by_ending_.find(ending_of(key));
  const auto [shares, words] = ending == by_ending_.end() ? std::pair(0.0, 0.0) : ending->second;
  features.ending_follows_article = std::log((shares + 0.1) / (words + 5));
  features.sureness = std::log(best.support);
  features.is_everyday = is_everyday(own_, key) || is_everyday(others_, best.key) ? 1 : 0;
  return features;
}

void TermList::survey_words() {
  std::ptrdiff_t lead_of_capitals = 0;
  for (WordId phrase = 0; phrase < phrases_.size(); ++phrase) {
    const PhraseCounts& counts = counts_of(phrase);
    if (counts.spelling.leader.size != 1 || forms_of(phrase).empty()) continue;
    auto& [shares, words] = by_ending_[ending_of(phrases_.key(phrase))];
    shares += counts.follows_article / (counts.count + 1.0);
    ++words;
    lead_of_capitals +=
        gains_capital(spelling_of(phrase), forms_of(phrase).front().spelling.settled(others_)) ? 3
                                                                                               : -1;
  }
  nouns_gain_capitals_ = lead_of_capitals > 0;
}

bool TermList::gains_capital(const RunSpelling& term, const RunSpelling& translation) const {
  return others_.spelling(translation.tokens[0]).has_capital &&
         !own_.spelling(term.tokens[0]).has_capital;
}

void TermList::count_parts() {
  for (WordId phrase = 0; phrase < phrases_.size(); ++phrase) {
    const RunSpelling whole = spelling_of(phrase);
    for (std::uint32_t first = 0; first < 2 && whole.size > 1; ++first) {
      const std::string text =
          own_.text(whole.ids().subspan(first, whole.size - 1), whole.touches >> first);
      const WordId part = phrases_.find(key_of_phrase(text, own_));
      if (part != no_word)
        uses_as_part_[part] = std::max(uses_as_part_[part], counts_of(phrase).count);
    }
  }
}

/// Two terms are one if a tagger gives them the same lemmas, or else if they are forms of each
/// other and translate alike.
void TermList::merge_inflections() {
  std::map<std::string, std::vector<std::pair<std::string_view, Term*>>> by_outline;
  for (Term& term : terms_) {
    const WordId phrase = term.phrases.front();
    const std::string bases = own_.bases(spelling_of(phrase).ids());
    by_outline[bases.empty() ? outline_of(phrases_.key(phrase)) : bases].emplace_back(
        phrases_.key(phrase), &term);
  }
  for (auto& [outline, terms] : by_outline) {
    std::ranges::sort(terms);
    for (std::size_t first = 0; first < terms.size(); ++first) {
      const std::size_t end = std::min(terms.size(), first + 1 + compared_neighbours);
      for (std::size_t second = first + 1; second < end; ++second) {
        Term& one = *terms[first].second;
        Term& another = *terms[second].second;
        if (one.phrases.empty() || another.phrases.empty()) continue;
        const bool has_lemmas = !own_.lemma(spelling_of(one.phrases.front()).tokens[0]).empty();
        if (has_lemmas || (translate_alike(one, another) &&
                           inflections_.are_forms(terms[first].first, terms[second].first)))
          merge_into_plainer(one, another);
      }
    }
  }
}

void TermList::merge_into_plainer(Term& first, Term& second) {
  const auto plainness = [&](const Term& term, const Term& rival) {
    const PhraseCounts& counts = counts_of(term.phrases.front());
    const bool is_rare = 20 * counts.count < counts_of(rival.phrases.front()).count;
    return std::tuple(!is_rare, -std::ssize(phrases_.key(term.phrases.front())), counts.starts);
  };
  plainness(first, second) < plainness(second, first) ? merge(second, first) : merge(first, second);
}

/// The plain form's own translations decide which is first, and in which form.
void TermList::merge(Term& term, Term& inflected) {
  for (Translation& more : inflected.translations) {
    const auto same = std::ranges::find_if(term.translations, [&](const Translation& each) {
      return differ_in_endings(each.key, more.key);
    });
    if (same == term.translations.end()) {
      term.translations.push_back(std::move(more));
      continue;
    }
    same->forms.insert(same->forms.end(), more.forms.begin(), more.forms.end());
    same->count += more.count;
    same->weight += more.weight;
  }
  term.phrases.insert(term.phrases.end(), inflected.phrases.begin(), inflected.phrases.end());
  term.score = std::max(term.score, inflected.score);
  inflected = {};
}

}  // namespace interlin::aligner
