#include "aligner/glossary/concordance/occurrences.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <utility>

#include "aligner/glossary/terms/translations.hpp"

namespace interlin::aligner {

Occurrence OccurrenceMaker::make(std::size_t position, Side from, Run run, Run translation) {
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

Concordance::Concordance(SearchableCorpus& corpus, const std::string& phrase,
                         const ConcordanceOptions& options)
    : corpus_(corpus.linked),
      from_(starting_side(options.reverse)),
      examples_(options.examples.value_or(SIZE_MAX)),
      phrases_({&phrase, 1}, corpus.inflections[from_]) {
  const Headwords& others = corpus_.words[other(from_)];
  const TermCounts counts(corpus.linked, phrases_, from_);

  // Each form that a glossary would count leads to its translation. Any other stands for itself.
  std::vector<Rendering> found;
  for (const Translation& translation : TranslationRanker(corpus.inflections[other(from_)])
                                            .rank(phrases_.key(0), counts.forms_of(0))) {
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

}  // namespace interlin::aligner
