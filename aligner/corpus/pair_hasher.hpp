#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "interlin/aligner/side.hpp"

namespace interlin::aligner {

/// The hash of a sequence, after one more `value`.
inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  return (std::rotl(hash, 29) ^ value) * golden_ratio;
}

/// Hashes the pairs of one batch by what they teach. A name, number or path that stands on both
/// sides teaches nothing, so lines of boilerplate that differ only in those get the same hash.
class PairHasher {
 public:
  /// Describes a side's next form, by the word that the model sees.
  void add_form(Side side, std::string_view word);
  std::uint64_t hash(const BySide<std::span<const std::uint32_t>>& tokens);

 private:
  struct Form {
    std::uint64_t hash;
    /// The same for the forms, on either side, that are copies of each other.
    std::uint32_t group;
  };

  BySide<std::vector<Form>> forms_;
  absl::flat_hash_map<std::uint64_t, std::uint32_t> groups_;
  /// By group, the number of the last pair that had it on each side.
  std::vector<BySide<std::uint32_t>> last_pairs_;
  std::uint32_t pair_ = 0;
};

}  // namespace interlin::aligner
