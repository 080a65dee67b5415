#include "aligner/engine/training/link_tally.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "aligner/engine/model/grouping.hpp"
#include "interlin/io/packing.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t least_slots = 1024;

bool is_free(const LinkTally::Entry& entry) { return entry.key == 0; }
WordId source_of(std::uint64_t key) { return key >> 33; }
WordId target_of(std::uint64_t key) { return (key >> 2) & 0x7FFFFFFF; }
bool counts_for(std::uint64_t key, Directions direction) {
  return (key & static_cast<std::uint64_t>(direction)) != 0;
}

}  // namespace

LinkTally::LinkTally(std::size_t max_pairs, std::size_t expected_pairs)
    : max_pairs_(std::max(max_pairs, least_slots)),
      slots_(std::max(least_slots, 2 * std::min(expected_pairs, max_pairs))) {}

std::size_t LinkTally::home_of(std::uint64_t key) const {
  // Tables of one size must not share an order, or copying one into another would pile up.
  const std::uint64_t mixed = (key + slots_.size()) * 0x9E3779B97F4A7C15;
  const std::uint64_t hash = (mixed ^ (mixed >> 32)) * 0xD6E8FEB86659FD93;
  return ((hash >> 32) * slots_.size()) >> 32;
}

LinkTally::Entry& LinkTally::slot_of(std::uint64_t key) {
  std::size_t index = home_of(key);
  while (slots_[index].key != key && slots_[index].key != 0) {
    if (++index == slots_.size()) index = 0;
  }
  return slots_[index];
}

void LinkTally::add(std::span<const Entry> entries) {
  constexpr std::size_t lookahead = 24;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (index + lookahead < entries.size()) {
      __builtin_prefetch(&slots_[home_of(entries[index + lookahead].key)]);
    }
    const auto [key, count] = entries[index];
    if (key == 0) continue;
    Entry& slot = slot_of(key);
    size_ += slot.key == 0 ? 1 : 0;
    slot = {key, slot.count + count};
    if (3 * size_ > 2 * slots_.size()) grow();
  }
  // Only now, so that what is forgotten does not depend on the order of the entries.
  while (size_ > max_pairs_) forget_lower_half();
}

/// Empties the tally into a list, and frees its slots.
std::vector<LinkTally::Entry> LinkTally::take_entries() {
  std::vector<Entry> entries = std::exchange(slots_, std::vector<Entry>(least_slots));
  std::erase_if(entries, is_free);
  size_ = 0;
  return entries;
}

void LinkTally::refill(const std::vector<Entry>& entries, std::size_t slots) {
  slots_.resize(slots);
  for (const Entry& entry : entries) slot_of(entry.key) = entry;
  size_ = entries.size();
}

void LinkTally::grow() {
  // It doubles, but goes little further than its limit needs.
  const std::size_t slots = 2 * std::max(size_, std::min(size_ * 3 / 2, max_pairs_));
  refill(take_entries(), slots);
}

void LinkTally::forget_lower_half() {
  const std::size_t slots = slots_.size();
  std::vector<Entry> entries = take_entries();
  const auto middle = entries.begin() + entries.size() / 2;
  std::ranges::nth_element(entries, middle, std::greater{},
                           [](const Entry& entry) { return std::pair(entry.count, entry.key); });
  entries.erase(middle, entries.end());
  refill(entries, slots);
  overflowed_ = true;
}

void LinkTally::clear(std::size_t max_pairs) {
  max_pairs_ = std::max(max_pairs, least_slots);
  std::ranges::fill(slots_, Entry{});
  size_ = 0;
}

void LinkTally::share(Cluster& cluster) {
  std::vector<Entry> own = take_entries();
  own.shrink_to_fit();
  refill({}, std::max(least_slots, 2 * std::min(2 * own.size(), max_pairs_)));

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
