#pragma once

#include <cstddef>
#include <functional>

#include "aligner/engine/decoding/posterior_links.hpp"
#include "aligner/engine/inference/batch_inference.hpp"
#include "interlin/aligner/links.hpp"

namespace interlin::aligner {

struct DecoderSettings {
  LinkChoice links = Decoding::posterior;
  /// For `posterior`: a link's probability must exceed this.
  double threshold = 0.5;
  /// For `posterior`: also link the unlinked words that belong with a linked neighbour, as people
  /// do. A dictionary is better without.
  bool complete_phrases = true;
};

/// One pair's result. It is valid only during the call that receives it.
struct DecodedPair {
  /// The pair's index in its batch.
  std::size_t pair;
  /// Sorted.
  const Links& links;
  /// The pair's words and posteriors; both null if a side is empty.
  const PairView* view = nullptr;
  const PairInference* inference = nullptr;

  /// The mean of the two directions' posteriors of any link, chosen or not.
  float probability(std::size_t source, std::size_t target) const {
    return inference->posteriors().mean(source, target);
  }
};

/// Applies a model. A pair's result depends on that pair alone. A decoder holds some tens of
/// megabytes, so keep one for each thread (see `thread_index`), not one for each batch.
class Decoder {
 public:
  /// The model must outlive the decoder.
  explicit Decoder(const Model& model, const DecoderSettings& options = {})
      : model_(&model), options_(options) {}

  /// Calls `receive` for every pair, in order. The batch must have the model's text settings.
  void align(const PairBatch& batch, const std::function<void(const DecodedPair&)>& receive);

 private:
  void decode(const PairView& pair, PairInference& inference);

  const Model* model_;
  DecoderSettings options_;
  BatchInference inference_;
  PosteriorLinker linker_;
  Links links_;
  Links reverse_links_;
};

}  // namespace interlin::aligner
