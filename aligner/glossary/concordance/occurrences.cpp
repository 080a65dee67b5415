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

Concordance::Concordance(SearchableCorpus& corpus, const std::string& phrase,
                         const ConcordanceOptions& options)
    : corpus_(corpus.linked),
      from_(starting_side(options.reverse)),
      examples_(options.examples.value_or(SIZE_MAX)),
      uses_(corpus_.budget.phrases) {
  const Headwords& others = corpus_.words[other(from_)];
  const TermFinder phrases({&phrase, 1}, corpus.inflections[from_]);
  const TermCounts counts(corpus.linked, phrases, from_);

  // Each form that a glossary would count leads to its translation. Any other stands for itself.
  std::map<std::string, std::size_t> by_key;
  for (const Translation& translation : TranslationRanker(corpus.inflections[other(from_)])
                                            .rank(phrases.key(0), counts.forms_of(0))) {
    for (const Form* form : translation.forms)
      by_key[key_of_phrase(form->spelling.leader.text(others), others)] = renderings_.size();
    renderings_.push_back(
        {translation.forms.front()->spelling.settled(others).text(others), 0, {}});
  }
  find_uses(phrases, std::move(by_key));
  sort_renderings();
}

void Concordance::find_uses(const TermFinder& phrases, std::map<std::string, std::size_t> by_key) {
  constexpr std::size_t token_bytes = 16;
  constexpr std::size_t uses_in_run = 4096;
  SpanFinder finder(corpus_);
  std::vector<Use> uses;
  sizes_.resize(renderings_.size());
  corpus_.text.for_each_pair([&](const LinkedPairs::Pair& pair) {
    phrases.find_in({pair, from_, corpus_.words[from_]}, [&](text::WordId, Run run) {
      finder.take(pair);
      const Line line = finder.line(other(from_));
      const Run translation = finder.find(from_, run).run;
      const auto [owner, is_new] = by_key.try_emplace(line.key_of(translation), renderings_.size());
      if (is_new) renderings_.push_back({line.text_of(translation), 0, {}});
      sizes_.resize(renderings_.size());
      if (++renderings_[owner->second].count > examples_) return;
      sizes_[owner->second] += 2 * sizeof(Occurrence) + token_bytes * pair.size();
      uses.push_back({pair.position, owner->second, run, translation});
      if (uses.size() == uses_in_run) uses_.add(io::pack(std::exchange(uses, {})));
    });
  });
  uses_.add(io::pack(uses));
}

void Concordance::sort_renderings() {
  std::vector<Rendering> found = std::exchange(renderings_, {});
  const std::vector<std::size_t> sizes = std::exchange(sizes_, {});
  std::vector<std::size_t> order(found.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
    return std::pair(!found[index].translation.empty(), found[index].count);
  });
  ranks_.resize(order.size());
  for (const std::size_t index : order) {
    ranks_[index] = renderings_.size();
    renderings_.push_back(std::move(found[index]));
    sizes_.push_back(sizes[index]);
  }
}

/// Each pass over the uses streams one rendering, and gathers as many of the next as there is
/// room for.
void Concordance::for_each_occurrence(
    const std::function<void(std::size_t, Occurrence)>& visit) const {
  OccurrenceMaker maker(corpus_.bitext);
  for (std::size_t first = 0, end = 0; first < renderings_.size(); first = end) {
    std::size_t bytes = 0;
    for (end = first + 1; end < sizes_.size() && (bytes += sizes_[end]) <= corpus_.budget.counters;)
      ++end;
    std::vector<std::vector<Occurrence>> waiting(end - first);
    std::string buffer;
    for (std::size_t part = 0; part < uses_.size(); ++part) {
      for (const Use& use : io::unpack<Use>(uses_.read(part, buffer))) {
        const std::size_t rank = ranks_[use.rendering];
        if (rank < first || rank >= end) continue;
        Occurrence occurrence = maker.make(use.position, from_, use.run, use.translation);
        rank == first ? visit(rank, std::move(occurrence))
                      : waiting[rank - first].push_back(std::move(occurrence));
      }
    }
    for (std::size_t rank = first; rank < end; ++rank) {
      for (Occurrence& occurrence : waiting[rank - first]) visit(rank, std::move(occurrence));
    }
  }
}

}  // namespace interlin::aligner
