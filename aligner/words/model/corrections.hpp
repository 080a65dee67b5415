#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "aligner/corpus/pair_hasher.hpp"
#include "aligner/corpus/text_settings.hpp"
#include "interlin/aligner/correction.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/text/hash.hpp"
#include "interlin/text/personal_data.hpp"

namespace interlin::aligner {

/// Throws Error, which gives its `number`, if a correction has a link that lies outside it.
void require_fit(const Correction& pair, std::size_t number);

/// The pairs that a person has linked, to be found again by their words.
class Corrections {
 public:
  /// A model may be handed on, so one number stands for all the personal words of these pairs.
  static std::string_view in_public(std::string_view word) {
    return text::is_personal(word) ? "0" : word;
  }

  /// Stands for the words of a pair. Add each side's words in order, the source first.
  class Key {
   public:
    static std::uint32_t hash_of(std::string_view word) { return text::hash_of(in_public(word)); }
    void add(Side side, std::uint32_t word_hash) {
      value_ = mixed(value_, std::uint64_t{word_hash} << 1 | (side == Side::target ? 1 : 0));
    }
    std::uint64_t value() const { return value_; }

   private:
    std::uint64_t value_ = 1;
  };

  /// A later correction of the same pair replaces the earlier. Each must pass `require_fit`.
  void add(std::span<const Correction> corrections, const TextSettings& settings);

  /// Their tokens are the model's words, and their links are sorted.
  const std::vector<Correction>& pairs() const { return pairs_; }
  /// Null unless that pair was corrected.
  const Correction* find(Key key) const {
    const auto found = indices_.find(key.value());
    return found == indices_.end() ? nullptr : &pairs_[found->second];
  }

  /// The same with the sides exchanged.
  Corrections swapped() const;

  void save(io::ModelWriter& writer) const;
  void load(io::ModelReader& reader);

 private:
  void keep(Correction pair);

  std::vector<Correction> pairs_;
  absl::flat_hash_map<std::uint64_t, std::size_t> indices_;
};

}  // namespace interlin::aligner
