#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "interlin/execution/encoder.hpp"
#include "interlin/execution/execution.hpp"

namespace interlin {

/// Where an encoder comes from. With neither a name nor one's own, there is none.
struct EncoderSource {
  /// For the `load_encoder` of the execution's host.
  std::string name = {};
  std::shared_ptr<Encoder> own = {};

  bool empty() const { return name.empty() && !own; }
};

inline OptionTable table_of(EncoderSource& source) {
  return {option::text("encoder", "NAME", source.name,
                       "take evidence from this pretrained encoder: a folder, or a model on the "
                       "Hugging Face hub, which is downloaded")};
}

/// The source's own encoder, or else the one that it names, if any. Throws UsageError if the host
/// cannot load one.
std::shared_ptr<Encoder> open_encoder(const EncoderSource& source, const Execution& execution);

/// Cuts the items into the batches to encode at once. It sorts them first, since sentences of like
/// lengths waste least of a batch. `length` gives an item's count of tokens.
template <class Item, class Length>
std::vector<std::span<const Item>> encoder_batches(std::vector<Item>& items, Length length) {
  constexpr std::size_t tokens_in_batch = 4096;
  std::ranges::stable_sort(items, {}, length);
  std::vector<std::span<const Item>> batches;
  for (std::span<const Item> rest = items; !rest.empty();) {
    std::size_t count = 0;
    for (std::size_t tokens = 0; count < rest.size() && tokens < tokens_in_batch; ++count)
      tokens += std::invoke(length, rest[count]);
    batches.push_back(rest.first(count));
    rest = rest.subspan(count);
  }
  return batches;
}

/// Asks the encoder, and throws Error unless its answer has the right shape. A `width` of 0 becomes
/// that of the first vector.
std::vector<TokenVectors> encode(Encoder& encoder,
                                 std::span<const std::vector<std::string>> sentences,
                                 std::size_t& width);

}  // namespace interlin
