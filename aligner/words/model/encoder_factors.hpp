#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "aligner/corpus/pair_batch.hpp"
#include "interlin/text/hash.hpp"

namespace interlin::aligner {

/// What an encoder says of one pair: a factor for the weight of each link.
struct PairFactors {
  struct Cell {
    std::uint16_t source;
    std::uint16_t target;
    /// Beyond the usual one.
    float factor;
  };

  BySide<std::size_t> lengths;
  /// On how many partners the two sides agree, and what that is measured against: the root of the
  /// shorter side's length, as chance agreement grows.
  float agreed = 0;
  float scale = 0;
  /// How much the encoder counts, from 0 to 1.
  float say = 0;
  float usual = 1;
  std::vector<Cell> cells = {};
};

/// Those of the pairs that were encoded, by their tokens as they were written.
class EncoderFactors {
 public:
  static std::uint64_t key_of(const PairBatch& batch, std::size_t pair) {
    std::uint64_t key = 0;
    for (const Side side : both_sides) {
      for (const FormId form : batch.sides[side][pair])
        key = mixed(key, text::hash_of(batch.sides[side].forms[form]));
      key = mixed(key, 1);
    }
    return key;
  }

  void add(std::uint64_t key, PairFactors factors) { pairs_[key] = std::move(factors); }

  auto& pairs() { return pairs_; }

  /// Null for a pair that was not encoded.
  const PairFactors* find(const PairBatch& batch, std::size_t pair) const {
    if (pairs_.empty()) return nullptr;
    const auto found = pairs_.find(key_of(batch, pair));
    const auto fits = [&](Side side) {
      return found->second.lengths[side] == batch.sides[side][pair].size();
    };
    return found != pairs_.end() && fits(Side::source) && fits(Side::target) ? &found->second
                                                                             : nullptr;
  }

 private:
  absl::flat_hash_map<std::uint64_t, PairFactors> pairs_;
};

}  // namespace interlin::aligner
