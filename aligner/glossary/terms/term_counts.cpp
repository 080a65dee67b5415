#include "aligner/glossary/terms/term_counts.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace interlin::aligner {
namespace {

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
  counts.follows_article +=
      !starts && line.is_article(run.first - 1) && (ends || line.is_function_word(run.end)) ? 1 : 0;
  counts.nominal_uses += is_nominal(line, run) ? 1 : 0;
  counts.spelling.add(line.spelling_of(run), starts);
}

}  // namespace

void Form::add(const Line& line, const LinkedPairs::Pair& pair, const SpanFinder::Span& span) {
  const bool starts_phrase = line.has_pause_before(span.run.first);
  evidence.add(span.probability, pair);
  spelling.add(line.spelling_of(span.run), starts_phrase);
  if (!pair.is_first && uses > 0) return;
  ++uses;
  starts += starts_phrase ? 1 : 0;
  ends += line.has_pause_before(span.run.end) ? 1 : 0;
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
    bool is_taken = false;
    phrases.find_in({pair, from, corpus.words[from]}, [&](text::WordId phrase, Run run) {
      if (!std::exchange(is_taken, true)) finder.take(pair);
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

}  // namespace interlin::aligner
