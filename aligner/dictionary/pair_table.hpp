#pragma once

#include <array>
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

  std::span<Item> items() { return items_; }
  std::span<const Item> items() const { return items_; }

 private:
  text::Vocabulary keys_;
  std::vector<Item> items_;
};

}  // namespace interlin::aligner
