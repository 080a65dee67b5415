#include "aligner/words/model/level_counts.hpp"

#include "interlin/containers/grouping.hpp"
#include "interlin/execution/parallel.hpp"

namespace interlin::aligner {
namespace {

/// For each id of the level below `level`, its id at `level`.
std::vector<WordId> parents_of(const WordList& words, std::size_t level) {
  std::vector<WordId> parents(words.size(level - 1));
  for (WordId word = 0; word < words.size(); ++word) {
    parents[words[word].ids[level - 1]] = words[word].ids[level];
  }
  return parents;
}

}  // namespace

PerWord totals_of(const SparseTable& table, std::size_t target_words, Role role) {
  PerWord totals{std::vector<float>(table.rows()), std::vector<float>(target_words)};
  const Side across_rows = role == Role::given ? Side::source : Side::target;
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
  std::vector<CodedWord> targets(words.target.size());
  parallel_for(threads, targets.size(), [&](WordId target) {
    targets[target] = spelling.prepare(Side::target, words.target.text(target));
  });
  parallel_for(threads, table.rows(), [&](WordId source) {
    if (table[source].empty()) return;
    const CodedWord coded = spelling.prepare(Side::source, words.source.text(source));
    for (auto& [target, given] : table.row(source)) {
      const float likeness = spelling.likeness(coded, targets[target]);
      given = {given.source + likeness, given.target + likeness};
    }
  });
}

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

}  // namespace interlin::aligner
