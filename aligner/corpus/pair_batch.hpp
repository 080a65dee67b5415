#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/corpus/pair_hasher.hpp"
#include "aligner/corpus/text_settings.hpp"
#include "interlin/aligner/side.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::aligner {

/// The most tokens on one side of a pair. Time and memory grow with the product of the two sides.
inline constexpr std::size_t max_sentence_tokens = 8000;

/// The bytes of text that make a good batch: enough to spread the cost of its vocabulary.
inline constexpr std::size_t batch_text_bytes = std::size_t{1} << 20;

/// A token as it was written, numbered within its batch.
using FormId = std::uint32_t;

/// One side of a batch.
struct Sentences {
  text::StringList forms;
  /// For each form, the word that the model sees.
  text::StringList words;
  std::vector<FormId> tokens;
  std::vector<std::uint32_t> starts{0};

  std::span<const FormId> operator[](std::size_t pair) const {
    return {tokens.data() + starts[pair], starts[pair + 1] - starts[pair]};
  }
};

/// Consecutive sentence pairs as compact ids. A batch has a vocabulary of its own, so that threads
/// build batches apart, and a corpus of any size is a stream of them.
struct PairBatch {
  BySide<Sentences> sides;
  /// For each pair, as PairHasher gives it.
  std::vector<std::uint64_t> hashes;

  std::size_t size() const { return hashes.size(); }
  /// How many links a pair could have. 0 if a side is empty: the model ignores such a pair.
  std::size_t cells(std::size_t pair) const {
    return sides.source[pair].size() * sides.target[pair].size();
  }

  /// A batch of these pairs, with only their forms.
  PairBatch select(std::span<const std::uint32_t> pairs) const;

  /// To and from the bytes that a spool keeps.
  std::string pack() const;
  void unpack(std::string_view bytes);
};

class PairBatchBuilder {
 public:
  explicit PairBatchBuilder(const TextSettings& settings = {}) : settings_(settings) {}

  /// Either side may be empty. Throws Error for a side longer than `max_sentence_tokens`.
  void add(std::span<const std::string_view> source, std::span<const std::string_view> target);

  /// The pairs added since the last call.
  PairBatch finish();

 private:
  void add_sentence(Side side, std::span<const std::string_view> tokens);

  TextSettings settings_;
  PairBatch batch_;
  BySide<text::Vocabulary> forms_;
  PairHasher hasher_;
};

}  // namespace interlin::aligner
