#include "aligner/words/decoding/decoder.hpp"

#include <algorithm>

#include "aligner/words/decoding/calibration.hpp"
#include "aligner/words/decoding/extra_sentences.hpp"

namespace interlin::aligner {

void Decoder::align(const PairBatch& batch,
                    const std::function<void(const DecodedPair&)>& receive) {
  std::size_t next = 0;
  const auto answer_empty_pairs_before = [&](std::size_t end) {
    for (const Links none; next < end; ++next) receive({next, none});
  };
  inference_.run(*model_, batch, model_->parts().word_order,
                 [&](const PairView& pair, PairInference& inference) {
                   answer_empty_pairs_before(pair.index);
                   decode(pair, inference);
                   receive({next++, links_, &pair, &inference, &directions_});
                 });
  answer_empty_pairs_before(batch.size());
}

void Decoder::decode(const PairView& pair, PairInference& inference) {
  const bool by_posteriors = options_.links == LinkChoice(Decoding::posterior);
  const auto* method = std::get_if<Symmetrization>(&options_.links);
  const Side chosen = options_.links == LinkChoice(Decoding::reverse) ? Side::target : Side::source;
  is_encoded_ = pair.is_encoded();
  bool is_inferred = false;
  if (model_->parts().careful_decoding && has_several_sentences(pair)) {
    inference.infer();
    is_inferred = !leave_out_extra_sentences(pair, inference);
  }
  for (const Side given : both_sides) {
    if (!options_.directions && method == nullptr && (by_posteriors || given != chosen)) continue;
    inference.best_links(given, directions_[given]);
    is_inferred = false;
  }
  if (!is_inferred) inference.infer();

  const LinkPosteriors& posteriors = inference.posteriors();
  for (const Side given : both_sides) {
    for (Link& link : directions_[given])
      link.probability = probability_of(posteriors.mean(link.source, link.target));
  }
  if (by_posteriors) {
    choose_by_posteriors(pair, posteriors);
  } else {
    links_ = method != nullptr ? symmetrize(directions_.source, directions_.target, *method)
                               : directions_[chosen];
  }
}

void Decoder::choose_by_posteriors(const PairView& pair, const LinkPosteriors& posteriors) {
  if (const Correction* correction = correction_of(pair)) {
    links_ = correction->links;
    return;
  }
  linker_.link(pair, posteriors, model_->affinity,
               !options_.bare && model_->parts().careful_decoding, links_);
  if (options_.bare) return;
  if (model_->conventions.is_trained()) {
    follow_conventions(pair, posteriors);
  } else if (options_.threshold) {
    hold_to_threshold(posteriors, static_cast<float>(*options_.threshold));
  }
}

void Decoder::follow_conventions(const PairView& pair, const LinkPosteriors& posteriors) {
  choices_.reset(pair, posteriors, links_);
  links_.clear();
  for (Link cell : choices_.cells()) {
    classifier::Choice& choice = choices_.choice_for(cell);
    model_->conventions.score(choice.features, choice.candidates);
    classifier::softmax(choice.candidates);
    cell.probability = choice.candidates[CellChoices::linked].weight;
    if (cell.probability >= options_.threshold.value_or(0.5)) links_.push_back(cell);
  }
}

void Decoder::hold_to_threshold(const LinkPosteriors& posteriors, float threshold) {
  const auto probability = [this](float forward, float reverse) {
    return probability_of((forward + reverse) / 2);
  };
  other_links_.clear();
  for (const auto& [i, j, value] : posteriors.select(probability, threshold, cells_)) {
    if (!std::ranges::binary_search(links_, Link{i, j})) other_links_.push_back({i, j, value});
  }
  std::erase_if(links_, [&](const Link& link) { return link.probability < threshold; });
  links_.insert(links_.end(), other_links_.begin(), other_links_.end());
  std::ranges::sort(links_);
}

const Correction* Decoder::correction_of(const PairView& pair) const {
  if (model_->corrections.pairs().empty()) return nullptr;
  Corrections::Key key;
  for (const Side side : both_sides) {
    for (const FormId form : pair.tokens[side])
      key.add(side, pair.words.correction_keys[side][form]);
  }
  const Correction* found = model_->corrections.find(key);
  const auto is_as_long = [&](Side side) {
    return found->tokens[side].size() == pair.length(side);
  };
  return found != nullptr && std::ranges::all_of(both_sides, is_as_long) ? found : nullptr;
}

float Decoder::probability_of(float mean) const {
  return model_->parts().careful_decoding ? calibrated(mean, is_encoded_) : std::min(1.0F, mean);
}

}  // namespace interlin::aligner
