#include "aligner/glossary/terms/term_list.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "aligner/glossary/counts/ranking.hpp"
#include "aligner/glossary/terms/inflection.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// Two endings inflect if this share of the words that differ in them translate alike.
constexpr double inflection_share = 0.47;
/// In the order of the alphabet, inflections lie within so many terms of each other.
constexpr std::size_t compared_neighbours = 24;

using text::WordId;
using Endings = std::pair<std::string_view, std::string_view>;

/// The endings of the first word in which two phrases differ, the shorter first.
Endings endings_between(std::string_view first, std::string_view second) {
  const std::size_t shared = text::shared_prefix(first, second);
  const auto ending = [&](std::string_view key) {
    return key.substr(shared, key.find(' ', shared) - shared);
  };
  return std::minmax({ending(first), ending(second)}, [](auto a, auto b) {
    return std::pair(a.size(), a) < std::pair(b.size(), b);
  });
}

/// Inflections have the same such key, unless their stems are very short.
std::string outline_of(std::string_view key) {
  std::vector<std::string_view> words;
  text::split_at_blanks(key, words);
  std::string outline;
  for (const std::string_view word : words) outline.append(text::first_characters(word, 3)) += ' ';
  return outline;
}

/// A noun phrase can end a phrase, and is whole. A noun is also often joined by other words, where
/// a verb such as "found" stays among function words.
double noun_likeness(const PhraseCounts& counts, bool is_tagged) {
  const auto share = [&](double part) { return (part + 0.3) / (counts.count + 2); };
  return std::pow(share(counts.stands_free), 0.3) * std::sqrt(share(counts.ends)) *
         (counts.spelling.leader.size == 1 ? share(counts.count - counts.stands_free) : 1) *
         (is_tagged ? std::pow(share(counts.nominal_uses), 1.5) : 1);
}

/// Judges endings by how many `pairs` of terms differ in them, and how many of those are `alike`.
bool do_inflect(Endings endings, double pairs, double alike) {
  const std::size_t length =
      std::max(text::count_characters(endings.first), text::count_characters(endings.second));
  return alike >= inflection_share * pairs && (pairs >= 3 || length <= 1) &&
         (length < 3 || !endings.first.empty());
}

bool translate_alike(const Term& first, const Term& second) {
  return are_inflections(first.translations.front().key, second.translations.front().key);
}

}  // namespace

TermList::TermList(LinkedCorpus& corpus, Side from, std::span<const std::string> listed,
                   std::size_t least_pairs)
    : own_(corpus.words[from]),
      others_(corpus.words[other(from)]),
      phrases_(listed.empty() ? Phrases(corpus, from, least_pairs) : Phrases(listed, own_)),
      counts_(corpus, phrases_, from),
      pair_count_(corpus.bitext.size()) {
  for (WordId phrase = 0; phrase < phrases_.size(); ++phrase) {
    const bool is_rare = counts_of(phrase).pairs <
                         std::max<std::size_t>(least_pairs, spelling_of(phrase).size > 1 ? 2 : 1);
    Term& term = terms_.emplace_back(Term{{phrase}, {}});
    if (is_rare && listed.empty()) continue;
    term.translations = group_forms(phrases_.key(phrase), counts_.forms_of(phrase), others_);
    if (!term.translations.empty()) term.score = score_of(term);
  }
  if (listed.empty()) {
    discount_parts();
    std::erase_if(terms_, [](const Term& term) { return term.score <= 0; });
    merge_inflections();
    std::erase_if(terms_, [](const Term& term) { return term.phrases.empty(); });
  }
  std::ranges::stable_sort(terms_, std::greater{}, &Term::score);
}

/// A term recurs, keeps to its subject, stands as nouns do, and has one translation. Everyday words
/// fail several of these.
double TermList::score_of(const Term& term) const {
  const PhraseCounts& counts = counts_of(term.phrases.front());
  const Translation& best = term.translations.front();
  double translated = 0;
  for (const Translation& each : term.translations) translated += each.count;
  const double steadiness = best.weight / (translated + 1);
  const double by_chance = 1 - std::exp(-1.0 * recurrence_pairs * counts.pairs / pair_count_);
  const double burstiness = (counts.recurrences + 1) / (counts.pairs * (by_chance + 0.1) + 1);
  return std::pow(std::log1p(counts.pairs), 3) * steadiness * std::pow(burstiness, 0.2) *
         noun_likeness(counts, own_.is_tagged()) * shape_of(term);
}

double TermList::shape_of(const Term& term) const {
  const std::string_view key = phrases_.key(term.phrases.front());
  const RunSpelling& spelling = counts_of(term.phrases.front()).spelling.leader;
  const Translation& best = term.translations.front();
  const auto translation = best.forms.front()->spelling.leader.ids();
  const bool is_copy = best.key == key;
  // A single letter or a copied symbol needs no glossary.
  if (key.size() == 1 || (is_copy && is_copied_symbol(spelling.text(own_)))) return 0;
  double shape = (is_copy ? 0.3 : 1) * (spelling.size == 2 ? 1.2 : 1) *
                 std::pow(0.8, std::max(spelling.size - 2, 0));
  for (const SpellingId token : spelling.ids()) shape *= own_.is_function_word(token) ? 0.4 : 1;
  for (const SpellingId edge : {translation.front(), translation.back()})
    shape *= others_.is_function_word(edge) ? 0.5 : 1;
  return shape;
}

/// A phrase that mostly occurs inside one longer term is only a piece of that.
void TermList::discount_parts() {
  std::vector<std::uint32_t> inside(terms_.size());
  for (const Term& term : terms_) {
    const RunSpelling whole = spelling_of(term.phrases.front());
    for (std::uint32_t first = 0; first < 2 && whole.size > 1; ++first) {
      const std::string text =
          own_.text(whole.ids().subspan(first, whole.size - 1), whole.touches >> first);
      const WordId part = phrases_.find(key_of_phrase(text, own_));
      if (part != no_word)
        inside[part] = std::max(inside[part], counts_of(term.phrases.front()).count);
    }
  }
  for (WordId phrase = 0; phrase < terms_.size(); ++phrase) {
    terms_[phrase].score *=
        1 - 0.8 * std::pow(1.0 * inside[phrase] / (counts_of(phrase).count + 1), 2);
  }
}

/// Two terms are one if a tagger gives them the same lemmas; or else if they translate alike and
/// differ in endings that do so as a rule, as "" and "s" do in English, but not "" and "er".
void TermList::merge_inflections() {
  std::map<std::string, std::vector<Term*>> by_outline;
  for (Term& term : terms_) {
    const WordId phrase = term.phrases.front();
    const std::string lemmas = own_.lemmas(spelling_of(phrase).ids());
    by_outline[lemmas.empty() ? outline_of(phrases_.key(phrase)) : lemmas].push_back(&term);
  }
  struct Rule {
    double pairs = 0;
    std::vector<std::pair<Term*, Term*>> alike;
  };
  std::map<Endings, Rule> rules;
  const auto key = [&](const Term* term) { return phrases_.key(term->phrases.front()); };
  const auto compare = [&](Term* first, Term* second) {
    const bool has_lemmas = !own_.lemmas(spelling_of(second->phrases.front()).ids()).empty();
    if (!has_lemmas && !are_inflections(key(first), key(second))) return;
    Rule& rule = rules[has_lemmas ? Endings() : endings_between(key(first), key(second))];
    ++rule.pairs;
    if (has_lemmas || translate_alike(*first, *second)) rule.alike.emplace_back(first, second);
  };
  for (auto& [outline, terms] : by_outline) {
    std::ranges::sort(terms, {}, key);
    for (std::size_t first = 0; first < terms.size(); ++first) {
      const std::size_t end = std::min(terms.size(), first + 1 + compared_neighbours);
      for (std::size_t second = first + 1; second < end; ++second)
        compare(terms[first], terms[second]);
    }
  }
  for (const auto& [endings, rule] : rules) {
    if (!do_inflect(endings, rule.pairs, rule.alike.size())) continue;
    for (const auto& [first, second] : rule.alike) merge_into_plainer(*first, *second);
  }
}

void TermList::merge_into_plainer(Term& first, Term& second) {
  if (first.phrases.empty() || second.phrases.empty()) return;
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
      return are_inflections(each.key, more.key);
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
