#include "aligner/words/training/link_tally.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "interlin/containers/grouping.hpp"
#include "interlin/io/packing.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t least_pairs = 1024;

WordId source_of(std::uint64_t key) { return key >> 33; }
WordId target_of(std::uint64_t key) { return (key >> 2) & 0x7FFFFFFF; }
bool counts_for(std::uint64_t key, Directions direction) {
  return (key & static_cast<std::uint64_t>(direction)) != 0;
}

}  // namespace

LinkTally::LinkTally(std::size_t max_pairs, std::size_t expected_pairs)
    : max_pairs_(std::max(max_pairs, least_pairs)) {
  counts_.reserve(std::min(expected_pairs, max_pairs));
}

void LinkTally::add(std::span<const Entry> entries) {
  add_up(entries);
  forget_the_excess();
}

void LinkTally::add(const LinkTally& other) {
  constexpr std::size_t run_length = 4096;
  std::vector<Entry> run;
  for (const auto& [key, count] : other.counts_) {
    run.push_back({key, count});
    if (run.size() < run_length) continue;
    add_up(run);
    run.clear();
  }
  add(run);
}

void LinkTally::add_up(std::span<const Entry> entries) {
  constexpr std::size_t lookahead = 24;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (index + lookahead < entries.size()) counts_.prefetch(entries[index + lookahead].key);
    counts_[entries[index].key] += entries[index].count;
  }
}

void LinkTally::forget_the_excess() {
  while (counts_.size() > max_pairs_) {
    std::vector<Entry> entries = take_entries();
    const std::size_t kept = entries.size() / 2;
    std::ranges::nth_element(entries, entries.begin() + kept, std::greater{},
                             [](const Entry& entry) { return std::pair(entry.count, entry.key); });
    counts_.reserve(max_pairs_);
    add_up(std::span(entries).first(kept));
    overflowed_ = true;
  }
}

/// Empties the tally into a list, in no order, and frees its memory.
std::vector<LinkTally::Entry> LinkTally::take_entries() {
  std::vector<Entry> entries;
  entries.reserve(counts_.size());
  for (const auto& [key, count] : std::exchange(counts_, {})) entries.push_back({key, count});
  return entries;
}

void LinkTally::clear(std::size_t max_pairs) {
  max_pairs_ = std::max(max_pairs, least_pairs);
  const std::size_t usual = std::min(counts_.size(), max_pairs_);
  counts_.clear();
  counts_.reserve(usual);
}

void LinkTally::share(Cluster& cluster) {
  const std::vector<Entry> own = take_entries();
  counts_.reserve(own.size());

  // All ranks add the same entries in the same order, so they also forget the same ones.
  constexpr std::size_t piece_size = 1 << 16;
  for (std::size_t sender = 0; sender < cluster.size(); ++sender) {
    std::span<const Entry> unsent = own;
    if (sender != cluster.rank()) unsent = {};
    for (bool more = true; more;) {
      const auto sent = unsent.first(std::min(unsent.size(), piece_size));
      unsent = unsent.subspan(sent.size());
      std::string bytes = io::pack(sent);
      cluster.broadcast(sender, bytes);
      const auto piece = io::unpack<Entry>(bytes);
      add(piece);
      more = !piece.empty();
    }
  }
}

SparseTable LinkTally::take_table(const BySide<std::size_t>& words) {
  std::vector<Entry> kept = take_entries();

  // Two stable passes sort by source, and within that by target.
  Grouping<Entry> by_target;
  by_target.build(words.target, [&](auto put) {
    for (const Entry& entry : kept) put(target_of(entry.key), entry);
  });
  Grouping<Entry> by_source{std::move(kept), {}};
  by_source.build(words.source, [&](auto put) {
    for (const Entry& entry : by_target.values) put(source_of(entry.key), entry);
  });
  by_target = {};

  SparseTable table;
  table.entries.reserve(by_source.values.size());
  for (WordId source = 0; source < words.source; ++source) {
    for (const auto& [key, count] : by_source[source]) {
      if (table.entries.size() == table.starts.back() ||
          table.entries.back().target != target_of(key)) {
        table.entries.push_back({target_of(key), {}});
      }
      BySide<float>& given = table.entries.back().given;
      if (counts_for(key, Directions::forward)) given.source += from_fixed(count);
      if (counts_for(key, Directions::reverse)) given.target += from_fixed(count);
    }
    table.end_row();
  }
  return table;
}

}  // namespace interlin::aligner
