#include "aligner/words/training/seeds.hpp"

#include "aligner/words/training/total_counts.hpp"

namespace interlin::aligner {
namespace {

constexpr std::uint32_t links_per_seed = 3;

}  // namespace

void add_seeds(std::span<const BySide<std::string>> seeds, Model& model, const MemoryPlan& memory) {
  BySide<FormCounts> form_counts;
  for (const Side side : both_sides) {
    for (const auto& seed : seeds) form_counts[side].add(seed[side], links_per_seed);
    if (!seeds.empty()) model.words[side].add(form_counts[side], model.text);
  }

  const Counting counting = model.parts().agreement ? Counting::product : Counting::separate;
  BatchCounts counts;
  for (const auto& seed : seeds) {
    BySide<WordId> words;
    for (const Side side : both_sides) {
      words[side] = model.words[side].find(model.text.word_of(seed[side]));
      counts.occurrences[side].push_back({words[side], links_per_seed});
    }
    counts.links.add(
        std::array{LinkTally::entry(words.source, words.target, Directions::both, links_per_seed)});
  }
  // This also gives the counts a place for every word, seeds or not.
  TotalCounts totals(model, memory);
  totals.add(model.counts, counting);
  totals.add(counts);
  model.counts = totals.take();
}

}  // namespace interlin::aligner
