#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::aligner {

/// A run of ids as a key for a Vocabulary.
inline std::string_view key_of(std::span<const text::WordId> ids) {
  return {reinterpret_cast<const char*>(ids.data()), ids.size_bytes()};
}

/// A value for each pair of a source and a target id that has been asked for, in that order.
template <class Value>
class PairTable {
 public:
  using Ids = BySide<text::WordId>;
  struct Item {
    Ids ids;
    Value value{};
  };

  Value& operator[](Ids ids) {
    const text::WordId index = keys_.add(key_of(std::array{ids.source, ids.target}));
    if (index == items_.size()) items_.push_back({ids});
    return items_[index].value;
  }
  Value* find(Ids ids) {
    const text::WordId index = keys_.find(key_of(std::array{ids.source, ids.target}));
    return index == text::no_word ? nullptr : &items_[index].value;
  }

  /// If it holds more than `most` pairs, forgets the half with the lowest `count_of(value)`, and
  /// returns true. Of equal ones, the oldest go first: they have had the most time to recur.
  template <class CountOf>
  bool keep_within(std::size_t most, CountOf count_of) {
    if (items_.size() <= most) return false;
    keys_ = {};
    std::ranges::stable_sort(items_, {},
                             [&](const Item& item) { return std::invoke(count_of, item.value); });
    items_.erase(items_.begin(), items_.end() - most / 2);
    for (const Item& item : items_) keys_.add(key_of(std::array{item.ids.source, item.ids.target}));
    return true;
  }

  std::span<Item> items() { return items_; }
  std::span<const Item> items() const { return items_; }

 private:
  text::Vocabulary keys_;
  std::vector<Item> items_;
};

}  // namespace interlin::aligner
