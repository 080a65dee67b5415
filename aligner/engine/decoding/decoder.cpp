#include "aligner/engine/decoding/decoder.hpp"

namespace interlin::aligner {

void Decoder::align(const PairBatch& batch,
                    const std::function<void(const DecodedPair&)>& receive) {
  std::size_t next = 0;
  const auto answer_empty_pairs_before = [&](std::size_t end) {
    for (const Links none; next < end; ++next) receive({next, none});
  };
  inference_.run(*model_, batch, {}, model_->parts().word_order,
                 [&](const PairView& pair, PairInference& inference) {
                   answer_empty_pairs_before(pair.index);
                   decode(pair, inference);
                   receive({next++, links_, &pair, &inference});
                 });
  answer_empty_pairs_before(batch.size());
}

void Decoder::decode(const PairView& pair, PairInference& inference) {
  if (options_.links == LinkChoice(Decoding::posterior)) {
    inference.infer();
    linker_.link(pair, inference.posteriors(), options_.threshold,
                 options_.complete_phrases && model_->parts().phrase_completion, links_);
    return;
  }
  inference.best_links(
      options_.links == LinkChoice(Decoding::reverse) ? Side::target : Side::source, links_);
  if (const auto* method = std::get_if<Symmetrization>(&options_.links)) {
    inference.best_links(Side::target, reverse_links_);
    links_ = symmetrize(links_, reverse_links_, *method);
  }
  inference.infer();
  for (Link& link : links_)
    link.probability = inference.posteriors().mean(link.source, link.target);
}

}  // namespace interlin::aligner
