#include "aligner/glossary/concordance/occurrences.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <utility>

#include "aligner/glossary/terms/inflection.hpp"
#include "aligner/glossary/terms/term_counts.hpp"
#include "aligner/words/pipeline/aligned_pair.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// Gives places their text.
class OccurrenceMaker {
 public:
  explicit OccurrenceMaker(const StoredBitext& bitext)
      : pairs_(bitext), presenter_(bitext.options().splitting(), LinksOver::words) {}

  /// `run` is on the side `from`, and its translation on the other.
  Occurrence make(std::size_t position, Side from, Run run, Run translation) {
    const AlignedPair& pair = presenter_.present(pairs_[position], {});
    Occurrence found{
        pair.segment.id.empty() ? std::to_string(position + 1) : std::string(pair.segment.id),
        {},
        {}};
    for (const Side side : both_sides) {
      found.text[side] = pair.text[side];
      const Run own = side == from ? run : translation;
      const std::vector<Extent> offsets = character_offsets(pair, side);
      if (own.size() > 0) found.spans[side] = {offsets[own.first].start, offsets[own.end - 1].end};
    }
    return found;
  }

 private:
  StoredBitext::Cursor pairs_;
  PairPresenter presenter_;
};

/// A term in capitals that both sides have, such as TABLE, is code.
bool is_keyword(const std::string& source, const std::string& target, const std::string& term) {
  return source == target && source != term &&
         std::ranges::none_of(text::characters_of(source), text::is_lower_case);
}

std::vector<std::string> column_of(std::span<const TextPair> glossary, Side side) {
  std::vector<std::string> terms;
  terms.reserve(glossary.size());
  for (const TextPair& entry : glossary) terms.push_back(entry[side]);
  return terms;
}

class Checker {
 public:
  Checker(const LinkedCorpus& corpus, std::span<const TextPair> glossary)
      : corpus_(corpus),
        terms_(column_of(glossary, Side::source), corpus.words.source),
        finder_(corpus),
        maker_(corpus.bitext),
        entries_(terms_.size()) {
    for (const auto& [source, target] : glossary) {
      GlossaryEntry& entry = entries_[terms_.find(key_of_phrase(source, corpus.words.source))];
      entry.term = source;
      if (std::ranges::count(entry.targets, target) > 0) continue;
      entry.targets.push_back(target);
      entry.keys.push_back(key_of_phrase(target, corpus.words.target));
    }
  }

  void check(const LinkedPairs::Pair& pair, const std::function<void(Departure)>& visit) {
    if (pair.tokens.target.empty()) return;
    std::vector<std::pair<text::WordId, Run>> uses;
    terms_.find_in({pair, Side::source, corpus_.words.source}, [&](text::WordId term, Run run) {
      if (!uses.empty() && run.holds(uses.back().second)) uses.pop_back();
      if (uses.empty() || !uses.back().second.holds(run)) uses.emplace_back(term, run);
    });
    if (!uses.empty()) finder_.take(pair);
    for (const auto& [term, run] : uses) {
      const Line target = finder_.line(Side::target);
      const Run found = finder_.find(Side::source, run).run;
      const std::size_t in_all = uses_in(target.key_of({0, target.size()}), term);
      // A translator may well say once what the source says twice.
      const auto due = static_cast<std::size_t>(
          found.size() == 0 ? 1 : std::ranges::count(uses, term, [](const auto& use) {
            return use.first;
          }));
      if (in_all >= due || uses_in(target.key_of(found), term) > 0) continue;
      if (is_keyword(finder_.line(Side::source).text_of(run), target.text_of(found),
                     entries_[term].term))
        continue;
      Occurrence occurrence = maker_.make(pair.position, Side::source, run, found);
      const auto [start, end] = occurrence.spans.target;
      std::string instead(
          text::last_characters(text::first_characters(occurrence.text.target, end), end - start));
      visit({entries_[term].term, entries_[term].targets, std::move(instead),
             target.key_of(found) == terms_.key(term), std::move(occurrence)});
    }
  }

 private:
  struct GlossaryEntry {
    std::string term;
    std::vector<std::string> targets;
    std::vector<std::string> keys;
  };

  std::size_t uses_in(const std::string& text, text::WordId term) const {
    std::size_t count = 0;
    for (const std::string& key : entries_[term].keys) count += count_uses(text, key);
    return count;
  }

  const LinkedCorpus& corpus_;
  Phrases terms_;
  SpanFinder finder_;
  OccurrenceMaker maker_;
  std::vector<GlossaryEntry> entries_;
};

}  // namespace

template <class Visit>
void Concordance::for_each_use(Visit visit) const {
  SpanFinder finder(corpus_);
  corpus_.text.for_each_pair([&](const LinkedPairs::Pair& pair) {
    phrases_.find_in({pair, from_, corpus_.words[from_]}, [&](text::WordId, Run run) {
      finder.take(pair);
      visit(pair, run, finder.line(other(from_)), finder.find(from_, run).run);
    });
  });
}

Concordance::Concordance(LinkedCorpus& corpus, const std::string& phrase,
                         const ConcordanceOptions& options)
    : corpus_(corpus),
      from_(options.reverse ? Side::target : Side::source),
      examples_(options.examples.value_or(SIZE_MAX)),
      phrases_({&phrase, 1}, corpus.words[from_]) {
  const Headwords& others = corpus.words[other(from_)];
  const TermCounts counts(corpus, phrases_, from_);

  // Each form that a glossary would count leads to its translation. Any other stands for itself.
  std::vector<Rendering> found;
  for (const Translation& translation : group_forms(phrases_.key(0), counts.forms_of(0), others)) {
    for (const Form* form : translation.forms)
      by_key_[key_of_phrase(form->spelling.leader.text(others), others)] = found.size();
    found.push_back({translation.forms.front()->spelling.settled(others).text(others), 0, {}});
  }
  std::vector<std::size_t> sizes(found.size());
  for_each_use([&](const LinkedPairs::Pair& pair, Run, const Line& line, Run translation) {
    constexpr std::size_t token_bytes = 16;
    const auto [owner, is_new] = by_key_.try_emplace(line.key_of(translation), found.size());
    if (is_new) found.push_back({line.text_of(translation), 0, {}});
    sizes.resize(found.size());
    if (++found[owner->second].count <= examples_)
      sizes[owner->second] += 2 * sizeof(Occurrence) + token_bytes * pair.size();
  });

  std::vector<std::size_t> order(found.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
    return std::pair(!found[index].translation.empty(), found[index].count);
  });
  std::vector<std::size_t> ranks(order.size());
  for (const std::size_t index : order) {
    ranks[index] = renderings_.size();
    renderings_.push_back(std::move(found[index]));
    sizes_.push_back(sizes[index]);
  }
  for (auto& [key, index] : by_key_) index = ranks[index];
}

/// Each pass over the corpus streams one rendering, and gathers as many of the next as there is
/// room for.
void Concordance::for_each_occurrence(
    const std::function<void(std::size_t, Occurrence)>& visit) const {
  OccurrenceMaker maker(corpus_.bitext);
  for (std::size_t first = 0, end = 0; first < renderings_.size() && examples_ > 0; first = end) {
    std::size_t bytes = 0;
    for (end = first + 1; end < sizes_.size() && (bytes += sizes_[end]) <= corpus_.budget.counters;)
      ++end;
    std::vector<std::size_t> counts(end - first);
    std::vector<std::vector<Occurrence>> waiting(end - first);
    for_each_use([&](const LinkedPairs::Pair& pair, Run run, const Line& line, Run translation) {
      const std::size_t rank = by_key_.at(line.key_of(translation));
      if (rank < first || rank >= end || ++counts[rank - first] > examples_) return;
      Occurrence occurrence = maker.make(pair.position, from_, run, translation);
      rank == first ? visit(rank, std::move(occurrence))
                    : waiting[rank - first].push_back(std::move(occurrence));
    });
    for (std::size_t rank = first; rank < end; ++rank) {
      for (Occurrence& occurrence : waiting[rank - first]) visit(rank, std::move(occurrence));
    }
  }
}

void find_departures(const LinkedCorpus& corpus, std::span<const TextPair> glossary,
                     const std::function<void(Departure)>& visit) {
  Checker checker(corpus, glossary);
  corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) { checker.check(pair, visit); });
}

bool looks_reversed(const LinkedCorpus& corpus, std::span<const TextPair> glossary) {
  const auto is_in_source = [&](Side column) {
    const Phrases phrases(column_of(glossary, column), corpus.words.source);
    bool found = false;
    corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) {
      if (!found)
        phrases.find_in({pair, Side::source, corpus.words.source},
                        [&](text::WordId, Run) { found = true; });
    });
    return found;
  };
  return !is_in_source(Side::source) && is_in_source(Side::target);
}

}  // namespace interlin::aligner
