#include "aligner/words/training/link_tally.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

#include "interlin/io/packing.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t least_pairs = 1024;

WordId source_of(std::uint64_t key) { return key >> 33; }
WordId target_of(std::uint64_t key) { return (key >> 2) & 0x7FFFFFFF; }
bool counts_for(std::uint64_t key, Directions direction) {
  return (key & static_cast<std::uint64_t>(direction)) != 0;
}

using Entries = std::vector<LinkTally::Entry>;

/// A radix sort on just the bits in which the keys differ.
void sort_by_key(Entries& entries) {
  std::uint64_t differing = 0;
  for (const auto& entry : entries) differing |= entry.key ^ entries.front().key;
  if (differing == 0 || std::ranges::is_sorted(entries, {}, &LinkTally::Entry::key)) return;
  const int low_start = std::countr_zero(static_cast<std::uint32_t>(differing) | 4);
  const int low_bits = std::max<int>(std::bit_width(differing & 0x1FFFFFFFF) - low_start, 0);
  const int bits = low_bits + std::bit_width(source_of(differing));
  const auto rank_of = [=](std::uint64_t key) {
    return std::uint64_t{source_of(key)} << low_bits |
           (key >> low_start & ((1ULL << low_bits) - 1));
  };
  constexpr int widest_digit = 11;
  const int passes = (bits + widest_digit - 1) / widest_digit;
  const int digit_bits = (bits + passes - 1) / passes;
  Entries sorted(entries.size());
  std::vector<std::uint32_t> places;
  for (int shift = 0; shift < bits; shift += digit_bits) {
    const auto digit_of = [=](const auto& entry) {
      return rank_of(entry.key) >> shift & ((1U << digit_bits) - 1);
    };
    places.assign(std::size_t{1} << digit_bits, 0);
    for (const auto& entry : entries) ++places[digit_of(entry)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const auto& entry : entries) sorted[places[digit_of(entry)]++] = entry;
    std::swap(entries, sorted);
  }
}

/// Whether a key repeats cannot be predicted, so here and in merging it is no branch.
void add_up_repeats(Entries& sorted) {
  if (sorted.empty()) return;
  std::size_t last = 0;
  LinkTally::Entry sum{sorted.front().key, 0};
  for (const auto [key, count] : sorted) {
    const FixedCount is_new = key != sum.key ? 1 : 0;
    last += is_new;
    sum = {key, count + (sum.count & (is_new - 1))};
    sorted[last] = sum;
  }
  sorted.resize(last + 1);
}

/// Fills the first from its end, so that no third run is needed.
void merge_into(Entries& sums, const Entries& more) {
  std::ptrdiff_t own = std::ssize(sums) - 1;
  std::ptrdiff_t other = std::ssize(more) - 1;
  sums.reserve(sums.size() + more.size());
  sums.resize(sums.size() + more.size());
  auto written = sums.end();
  while (own >= 0 && other >= 0) {
    const LinkTally::Entry first = sums[own];
    const LinkTally::Entry second = more[other];
    const FixedCount takes_first = first.key >= second.key ? 1 : 0;
    const FixedCount takes_second = second.key >= first.key ? 1 : 0;
    *--written = {std::max(first.key, second.key),
                  (first.count & -takes_first) + (second.count & -takes_second)};
    own -= takes_first;
    other -= takes_second;
  }
  written = std::copy_backward(more.begin(), more.begin() + other + 1, written);
  sums.erase(sums.begin() + own + 1, written);
}

void merge_last_two(std::vector<Entries>& runs) {
  Entries& earlier = runs[runs.size() - 2];
  if (earlier.size() < runs.back().size()) std::swap(earlier, runs.back());
  merge_into(earlier, runs.back());
  runs.pop_back();
}

void add_run(std::vector<Entries>& runs, Entries run) {
  if (run.empty()) return;
  runs.push_back(std::move(run));
  while (runs.size() > 1 && 3 * runs.back().size() > runs[runs.size() - 2].size())
    merge_last_two(runs);
}

}  // namespace

void LinkTally::add(std::vector<Entry> entries) {
  sort_by_key(entries);
  add_up_repeats(entries);
  deal(entries);
  entries = std::vector<Entry>();
  forget_the_excess();
}

void LinkTally::deal(const Run& run) {
  std::array<std::size_t, shard_count> sizes{};
  for (const Entry& entry : run) ++sizes[source_of(entry.key) % shard_count];
  std::array<Run, shard_count> parts;
  for (std::size_t shard = 0; shard < shard_count; ++shard) parts[shard].reserve(sizes[shard]);
  for (auto first = run.begin(), end = first; first != run.end(); first = end) {
    const WordId source = source_of(first->key);
    end = std::find_if(first, run.end(),
                       [&](const Entry& each) { return source_of(each.key) != source; });
    Run& part = parts[source % shard_count];
    part.insert(part.end(), first, end);
  }
  for (std::size_t shard = 0; shard < shard_count; ++shard)
    add_run(shards_[shard], std::move(parts[shard]));
}

void LinkTally::take_from(LinkTally& other) {
  for (std::size_t shard = 0; shard < shard_count; ++shard) {
    for (Run& run : std::exchange(other.shards_[shard], {}))
      add_run(shards_[shard], std::move(run));
  }
  forget_the_excess();
}

std::size_t LinkTally::size() const {
  std::size_t size = 0;
  for (const Shard& shard : shards_) {
    for (const Run& run : shard) size += run.size();
  }
  return size;
}

void LinkTally::merge_all() {
  for (Shard& shard : shards_) {
    while (shard.size() > 1) merge_last_two(shard);
  }
}

void LinkTally::forget_the_excess() {
  if (size() > max_pairs_) merge_all();
  if (size() <= max_pairs_) return;
  std::vector<Entry> kept = take_entries();
  std::size_t count = kept.size();
  while (count > max_pairs_) count /= 2;
  std::ranges::nth_element(kept, kept.begin() + count, std::greater{},
                           [](const Entry& entry) { return std::pair(entry.count, entry.key); });
  kept.resize(count);
  sort_by_key(kept);
  deal(kept);
  overflowed_ = true;
}

std::vector<LinkTally::Entry> LinkTally::take_entries() {
  merge_all();
  std::vector<Entry> entries;
  entries.reserve(size());
  for (Shard& shard : shards_) {
    for (const Run& run : std::exchange(shard, {}))
      entries.insert(entries.end(), run.begin(), run.end());
  }
  return entries;
}

void LinkTally::clear(std::size_t max_pairs) {
  max_pairs_ = std::max(max_pairs, least_pairs);
  shards_ = {};
}

void LinkTally::share(Cluster& cluster) {
  const std::vector<Entry> own = take_entries();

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
      std::vector<Entry> piece = io::unpack<Entry>(bytes);
      more = !piece.empty();
      add(std::move(piece));
    }
  }
}

SparseTable LinkTally::take_table(std::size_t source_words) {
  merge_all();
  SparseTable table;
  table.entries.reserve(size());
  const std::array<Shard, shard_count> shards = std::exchange(shards_, {});
  std::array<std::span<const Entry>, shard_count> left;
  for (std::size_t shard = 0; shard < shard_count; ++shard) {
    if (!shards[shard].empty()) left[shard] = shards[shard].front();
  }
  for (WordId source = 0; source < source_words; ++source) {
    std::span<const Entry>& rest = left[source % shard_count];
    for (; !rest.empty() && source_of(rest.front().key) == source; rest = rest.subspan(1)) {
      const auto [key, count] = rest.front();
      const BySide<float> given{counts_for(key, Directions::forward) ? from_fixed(count) : 0,
                                counts_for(key, Directions::reverse) ? from_fixed(count) : 0};
      if (table.entries.size() == table.starts.back() ||
          table.entries.back().target != target_of(key)) {
        table.entries.push_back({target_of(key), given});
      } else {
        for (const Side side : both_sides) table.entries.back().given[side] += given[side];
      }
    }
    table.end_row();
  }
  return table;
}

}  // namespace interlin::aligner
