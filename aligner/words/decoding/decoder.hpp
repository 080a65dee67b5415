#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "aligner/words/decoding/cell_choices.hpp"
#include "aligner/words/decoding/posterior_links.hpp"
#include "aligner/words/inference/batch_view.hpp"
#include "aligner/words/inference/group_inference.hpp"
#include "interlin/aligner/links.hpp"

namespace interlin::aligner {

struct DecoderSettings {
  LinkChoice links = Decoding::posterior;
  /// For `posterior`: all the links that have at least this probability, and no others.
  std::optional<double> threshold = {};
  /// Just the links that the model believes in, with their mean posteriors, and none that people
  /// would add by convention. A dictionary is better so.
  bool bare = false;
  /// Each direction's Viterbi links are wanted too.
  bool directions = false;
};

/// One pair's result. It is valid only during the call that receives it.
struct DecodedPair {
  /// The pair's index in its batch.
  std::size_t pair;
  /// Sorted.
  const Links& links;
  /// The pair's words and posteriors; null and none if a side is empty.
  const PairView* view = nullptr;
  LinkPosteriors posteriors = {};
  /// By the side that is given, if they were asked for; null if a side is empty.
  const BySide<Links>* directions = nullptr;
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
  void infer(std::span<const PairView> pairs);
  /// Returns the posteriors that it has gone by.
  LinkPosteriors decode(const PairView& pair, LinkPosteriors posteriors);
  ByLane<float> least_means() const;
  void choose_by_posteriors(const PairView& pair, const LinkPosteriors& posteriors);
  void follow_conventions(const PairView& pair, const LinkPosteriors& posteriors);
  void hold_to_threshold(const LinkPosteriors& posteriors, float threshold);
  const Correction* correction_of(const PairView& pair) const;
  float probability_of(float mean) const;

  const Model* model_;
  DecoderSettings options_;
  BatchView view_;
  GroupInference inference_;
  /// Those of the slice at hand, and where each pair has its own.
  std::vector<LikelyLink> likely_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> places_;
  PosteriorLinker linker_;
  bool is_encoded_ = false;  // Of the pair at hand.
  Links links_;
  Links other_links_;
  BySide<Links> directions_;
  CellChoices choices_;
};

}  // namespace interlin::aligner
