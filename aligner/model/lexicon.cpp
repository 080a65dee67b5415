#include "aligner/model/lexicon.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "aligner/knob.hpp"
#include "aligner/model/grouping.hpp"
#include "interlin/run/parallel.hpp"

namespace interlin::aligner {
namespace {

using PerWord = BySide<std::vector<float>>;

/// Each word's summed counts, in the direction where it is given or in the other.
PerWord totals_of(const SparseTable& table, std::size_t columns, bool as_given) {
  PerWord totals{std::vector<float>(table.rows()), std::vector<float>(columns)};
  const Side across_rows = as_given ? Side::source : Side::target;
  for (WordId source = 0; source < table.rows(); ++source) {
    float row_total = 0;
    for (const auto& [target, given] : table[source]) {
      row_total += given[across_rows];
      totals.target[target] += given[other(across_rows)];
    }
    totals.source[source] = row_total;
  }
  return totals;
}

void add_spelling_counts(SparseTable& table, const BySide<WordList>& words,
                         const Spelling& spelling, int threads) {
  std::vector<Spelt> targets(words.target.size());
  parallel_for(threads, targets.size(), [&](WordId target) {
    targets[target] = spelling.prepare(Side::target, words.target.text(target));
  });
  parallel_for(threads, table.rows(), [&](WordId source) {
    if (table[source].empty()) return;
    const Spelt spelt = spelling.prepare(Side::source, words.source.text(source));
    for (auto& [target, given] : table.row(source)) {
      const float likeness = spelling.likeness(spelt, targets[target]);
      given = {given.source + likeness, given.target + likeness};
    }
  });
}

/// For each id of the level below `level`, its id at `level`.
std::vector<WordId> parents_of(const WordList& words, std::size_t level) {
  std::vector<WordId> parents(words.size(level - 1));
  for (WordId word = 0; word < words.size(); ++word) {
    parents[words[word].ids[level - 1]] = words[word].ids[level];
  }
  return parents;
}

/// The counts of `level`, each the sum of those beneath it in `finer`.
SparseTable coarsen(const SparseTable& finer, const BySide<WordList>& words, std::size_t level) {
  const std::vector<WordId> source_parents = parents_of(words.source, level);
  const std::vector<WordId> target_parents = parents_of(words.target, level);
  Grouping<WordId> children;
  children.build(words.source.size(level), [&](auto put) {
    for (WordId child = 0; child < source_parents.size(); ++child)
      put(source_parents[child], child);
  });

  SparseTable table;
  table.entries.reserve(finer.entries.size());
  std::vector<std::size_t> ends(words.target.size(level));  // Just past a target's latest entry.
  for (WordId source = 0; source < words.source.size(level); ++source) {
    for (const WordId child : children[source]) {
      for (const auto& [finer_target, given] : finer[child]) {
        const WordId target = target_parents[finer_target];
        if (ends[target] <= table.starts.back()) {
          table.entries.push_back({target, {}});
          ends[target] = table.entries.size();
        }
        BySide<float>& sum = table.entries[ends[target] - 1].given;
        sum = {sum.source + given.source, sum.target + given.target};
      }
    }
    table.end_row();
  }
  return table;
}

}  // namespace

Lexicon::Lexicon(const Counts& counts, const BySide<WordList>& words, const Spelling& spelling,
                 const LexiconOptions& options, const Execution& execution) {
  const PerWord linked = totals_of(counts.links, words.target.size(), false);
  const PerWord translations = totals_of(counts.links, words.target.size(), true);
  PerWord rates;
  for (const Side side : both_sides) {
    const std::vector<float>& seen = counts.occurrences[side];
    const double all_seen = std::accumulate(seen.begin(), seen.end(), 1.0);
    const double all_linked = std::accumulate(linked[side].begin(), linked[side].end(), 0.5);
    const float link_rate = std::min(all_linked / all_seen, 0.999);
    const float k = options.refined ? KNOB(nk, 0.5) : 0.01;
    traits_[side].resize(seen.size());
    rates[side].assign(seen.size(), 1);
    for (WordId word = 0; word < seen.size(); ++word) {
      const float unlinked = std::max(0.0F, seen[word] - linked[side][word]);
      traits_[side][word].null_weight = (unlinked / (1 - link_rate) + k) / (seen[word] + k);
      if (options.refined)
        traits_[side][word].null_weight = std::pow(traits_[side][word].null_weight, KNOB(npow, 1));
      traits_[side][word].translations = translations[side][word];
      traits_[side][word].is_rare = options.refined && seen[word] < KNOB(rare, 4);
      if (options.link_rates)
        rates[side][word] =
            std::pow((linked[side][word] / link_rate + KNOB(lk, 2)) / (seen[word] + KNOB(lk, 2)),
                     KNOB(lpow, 1));
    }
  }

  levels_[0].own = counts.links;
  const std::size_t levels = options.refined ? level_count : 1;
  if (options.refined) add_spelling_counts(levels_[0].own, words, spelling, execution.threads);
  for (std::size_t level = 1; level < levels; ++level) {
    levels_[level].own = coarsen(levels_[level - 1].own, words, level);
  }
  parallel_for(execution.threads, levels, [&](std::size_t level) {
    const float m = !options.refined ? KNOB(vm, 0.01)
                    : level == 0     ? KNOB(m0, 5)
                    : level == 1     ? KNOB(m1, 5)
                                     : KNOB(m2, 5);
    SparseTable& table = levels_[level].own;
    PerWord given = totals_of(table, words.target.size(level), true);
    PerWord predicted;
    for (const Side side : both_sides) {
      levels_[level].remainders[side].resize(given[side].size());
      predicted[side].resize(given[side].size());
      for (WordId id = 0; id < given[side].size(); ++id) {
        given[side][id] = (level == 0 ? rates[side][id] : 1) / (given[side][id] + m);
        predicted[side][id] =
            static_cast<float>(words[side].token_count()) / words[side].frequency(id, level);
        levels_[level].remainders[side][id] = m * given[side][id];
        if (level == 0) {
          traits_[side][id].per_count_given = given[side][id];
          traits_[side][id].per_count_predicted = predicted[side][id];
        }
      }
      if (level == 0)
        unseen_[side] = {1, 1 / m, static_cast<float>(words[side].token_count()), options.refined};
    }
    for (WordId source = 0; source < table.rows(); ++source) {
      for (auto& [target, weight] : table.row(source)) {
        weight.source *= given.source[source] * predicted.target[target];
        weight.target *= given.target[target] * predicted.source[source];
      }
    }
    if (options.refined)
      table.erase_if([](const SparseTable::Entry& e) {
        return std::max(e.given.source, e.given.target) < KNOB(wmin, 0.1);
      });
  });
}

}  // namespace interlin::aligner
