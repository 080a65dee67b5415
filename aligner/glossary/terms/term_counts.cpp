#include "aligner/glossary/terms/term_counts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "aligner/glossary/terms/inflection.hpp"

namespace interlin::aligner {
namespace {

/// Only so many of a phrase's forms are grouped; the rest are rare.
constexpr std::size_t most_forms = 60;

bool is_nominal(const Line& line, Run run) {
  using enum Headwords::Class;
  bool has_noun = false;
  for (std::uint32_t position = run.first; position < run.end; ++position) {
    const Headwords::Class word_class = line[position].word_class;
    const bool is_edge = position == run.first || position + 1 == run.end;
    if (word_class == verb || (is_edge && word_class == other)) return false;
    has_noun = has_noun || word_class == noun;
  }
  return has_noun;
}

void count_use(const Line& line, Run run, const LinkedPairs::Pair& pair, PhraseCounts& counts) {
  const bool starts = line.has_pause_before(run.first);
  const bool ends = line.has_pause_before(run.end);
  if (pair.is_first && (counts.count == 0 || counts.last_pair != pair.position)) {
    counts.recurrences +=
        counts.pairs > 0 && pair.position - counts.last_pair <= recurrence_pairs ? 1 : 0;
    counts.last_pair = pair.position;
    ++counts.pairs;
  }
  ++counts.count;
  counts.starts += starts ? 1 : 0;
  counts.ends += line.ends_phrase(run.end) ? 1 : 0;
  counts.stands_free +=
      (starts || line.is_function_word(run.first - 1)) && (ends || line.is_function_word(run.end))
          ? 1
          : 0;
  counts.nominal_uses += is_nominal(line, run) ? 1 : 0;
  counts.spelling.add(line.spelling_of(run), starts);
}

/// How likely a form is to be the one that a dictionary lists.
double citation_score(const Form& form, const Headwords& words) {
  double score = form.citations;
  bool is_first = true;
  for (const SpellingId token : form.spelling.leader.ids()) {
    if (words.word_of(token) == no_word) continue;
    if (std::exchange(is_first, false)) score *= words[words.word_of(token)].plainness;
    if (!words.lemma(token).empty() && words.fold(words.lemma(token)) == words.key(token))
      score *= 4;
  }
  return score;
}

/// How likely a translation is to be the one that a glossary should give.
double support_for(const Translation& translation, std::span<const Translation> all, bool is_copy) {
  const double plainness = std::pow(translation.citations / translation.count, 0.75);
  // A copy is more often a command's name than a loan word.
  if (is_copy) return 0.25 * translation.weight * plainness;
  double weight = translation.weight;
  for (const Translation& each : all) {
    const bool is_compound_of_it = &each != &translation && translation.key.size() >= 4 &&
                                   each.key.find(' ') == std::string::npos &&
                                   each.key.find(translation.key) != std::string::npos;
    if (is_compound_of_it) weight += 0.3 * each.weight;
  }
  return weight * plainness;
}

}  // namespace

void Form::add(const Line& line, const LinkedPairs::Pair& pair, const SpanFinder::Span& span) {
  const bool starts = line.has_pause_before(span.run.first);
  const bool ends = line.has_pause_before(span.run.end);
  evidence.add(span.probability, pair);
  spelling.add(line.spelling_of(span.run), starts);
  // A word that nothing governs is likeliest to be in its plain form.
  citations += (starts ? 3 : 1) * (ends ? 2 : 1) * (pair.is_first ? 1 : 0.3F);
}

void FormTable::add(text::WordId phrase, const Line& line, const LinkedPairs::Pair& pair,
                    const SpanFinder::Span& span) {
  Form& form = forms_[key_.assign(key_of(std::span(&phrase, 1))).append(line.key_of(span.run))];
  form.phrase = phrase;
  form.add(line, pair, span);
}

void FormTable::keep_within(LinkedCorpus& corpus) {
  const auto count_of = [](const Form& form) { return form.evidence.count; };
  if (forms_.keep_within(corpus.budget.links / 2, count_of)) corpus.has_all = false;
}

TermCounts::TermCounts(LinkedCorpus& corpus, const Phrases& phrases, Side from)
    : of_phrase(phrases.size()) {
  FormTable table;
  SpanFinder finder(corpus);
  corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) {
    finder.take(pair);
    phrases.find_in(finder.line(from), [&](text::WordId phrase, Run run) {
      count_use(finder.line(from), run, pair, of_phrase[phrase]);
      const SpanFinder::Span span = finder.find(from, run);
      if (!span.is_clean) return;
      table.add(phrase, finder.line(other(from)), pair, span);
    });
    table.keep_within(corpus);
  });
  forms = std::move(table).take();
  std::ranges::stable_sort(
      forms, {}, [](const Form& form) { return std::pair(form.phrase, -form.evidence.weight); });
  first_forms.resize(phrases.size() + 1);
  for (const Form& form : forms) ++first_forms[form.phrase + 1];
  std::partial_sum(first_forms.begin(), first_forms.end(), first_forms.begin());
}

std::vector<Translation> group_forms(std::string_view phrase, std::span<const Form> forms,
                                     const Headwords& words) {
  std::vector<Translation> translations;
  for (const Form& form : forms.first(std::min(forms.size(), most_forms))) {
    const std::string key = key_of_phrase(form.spelling.leader.text(words), words);
    const std::string lemmas = words.lemmas(form.spelling.leader.ids());
    auto same = std::ranges::find_if(translations, [&](const Translation& each) {
      return are_inflections(each.key, key) ||
             (!lemmas.empty() && lemmas == words.lemmas(each.forms.front()->spelling.leader.ids()));
    });
    if (same == translations.end()) same = translations.insert(same, {{}, key});
    same->forms.push_back(&form);
    same->count += form.evidence.count;
    same->weight += form.evidence.weight;
    same->citations += form.citations;
  }
  for (Translation& translation : translations) {
    auto& own = translation.forms;
    const auto best = std::ranges::max_element(
        own, {}, [&](const Form* form) { return citation_score(*form, words); });
    std::rotate(own.begin(), best, best + 1);
  }
  for (Translation& each : translations)
    each.support = support_for(each, translations, each.key == phrase);
  std::ranges::stable_sort(translations, std::greater{}, &Translation::support);
  return translations;
}

}  // namespace interlin::aligner
