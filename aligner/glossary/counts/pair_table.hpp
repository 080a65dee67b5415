#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::aligner {

/// A run of ids as a key.
inline std::string_view key_of(std::span<const text::WordId> ids) {
  return {reinterpret_cast<const char*>(ids.data()), ids.size_bytes()};
}

/// A value for each key that has been asked for, in that order.
template <class Value>
class KeyedTable {
 public:
  Value& operator[](std::string_view key) {
    const text::WordId index = keys_.add(key);
    if (index == values_.size()) values_.emplace_back();
    return values_[index];
  }
  const Value* find(std::string_view key) const {
    const text::WordId index = keys_.find(key);
    return index == text::no_word ? nullptr : &values_[index];
  }

  /// An array grows by doubling.
  std::size_t peak_bytes() const { return keys_.peak_bytes() + 2 * values_.size() * sizeof(Value); }

  /// If it takes more than `most_bytes`, keeps those of the highest `count_of(value)` in half of
  /// that, and returns true. Of equal ones, the oldest go first: they have had the most time to
  /// recur.
  template <class CountOf>
  bool keep_within(std::size_t most_bytes, CountOf count_of) {
    if (peak_bytes() <= most_bytes) return false;
    std::vector<text::WordId> order(values_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](text::WordId index) { return count_of(values_[index]); });
    const std::span<text::WordId> kept =
        std::span(order).last(most_bytes / 2 / (peak_bytes() / values_.size()));
    std::ranges::sort(kept);
    const text::StringList keys = std::exchange(keys_, {}).strings();
    for (const text::WordId index : kept) values_[keys_.add(keys[index])] = values_[index];
    values_.resize(kept.size());
    return true;
  }

  std::span<const Value> values() const { return values_; }
  std::vector<Value> take() && { return std::move(values_); }

 private:
  text::Vocabulary keys_;
  std::vector<Value> values_;
};

/// The same for pairs of a source and a target id.
template <class Value>
class PairTable {
 public:
  using Ids = BySide<text::WordId>;
  struct Item {
    Ids ids;
    Value value{};
  };

  Value& operator[](Ids ids) {
    Item& item = items_[key_of(std::array{ids.source, ids.target})];
    item.ids = ids;
    return item.value;
  }
  const Value* find(Ids ids) const {
    const Item* item = items_.find(key_of(std::array{ids.source, ids.target}));
    return item == nullptr ? nullptr : &item->value;
  }

  template <class CountOf>
  bool keep_within(std::size_t most_bytes, CountOf count_of) {
    return items_.keep_within(most_bytes,
                              [&](const Item& item) { return std::invoke(count_of, item.value); });
  }

  std::span<const Item> items() const { return items_.values(); }

 private:
  KeyedTable<Item> items_;
};

}  // namespace interlin::aligner
