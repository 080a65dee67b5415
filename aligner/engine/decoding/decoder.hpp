#pragma once

#include <cstddef>
#include <functional>

#include "aligner/engine/decoding/link_options.hpp"
#include "aligner/engine/decoding/posterior_links.hpp"
#include "aligner/engine/inference/batch_inference.hpp"

namespace interlin::aligner {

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
  explicit Decoder(const Model& model, const LinkOptions& options = {})
      : model_(&model), options_(options) {}

  /// Calls `receive` for every pair, in order. The batch must have the model's text settings.
  void align(const PairBatch& batch, const std::function<void(const DecodedPair&)>& receive);

 private:
  void decode(const PairView& pair, PairInference& inference);

  const Model* model_;
  LinkOptions options_;
  BatchInference inference_;
  PosteriorLinker linker_;
  Links links_;
  Links reverse_links_;
};

}  // namespace interlin::aligner
