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
  view_.for_each_slice(*model_, batch, [&](std::span<const PairView> pairs) {
    infer(pairs);
    for (std::size_t index = 0; const PairView& pair : pairs) {
      answer_empty_pairs_before(pair.index);
      const auto [first, count] = places_[index++];
      const LinkPosteriors posteriors = decode(pair, {likely_.data() + first, count});
      receive({next++, links_, &pair, posteriors, &directions_});
    }
  });
  answer_empty_pairs_before(batch.size());
}

ByLane<float> Decoder::least_means() const {
  // Nothing but a threshold asks about less likely links, and calibration at most triples those.
  constexpr double least_of_interest = 0.005;
  ByLane<float> least;
  least.fill(static_cast<float>(std::min(least_of_interest, options_.threshold.value_or(1) / 3)));
  return least;
}

void Decoder::infer(std::span<const PairView> pairs) {
  std::vector<const PairView*> order(pairs.size());
  std::ranges::transform(pairs, order.begin(), [](const PairView& pair) { return &pair; });
  likely_.clear();
  places_.resize(pairs.size());
  for_each_group(order, [&](PairGroup group) {
    inference_.reset(*model_, group, model_->parts().word_order);
    inference_.infer(least_means());
    for (std::size_t lane = 0; lane < group.size(); ++lane) {
      const LinkPosteriors found = inference_.posteriors(lane);
      places_[group[lane] - pairs.data()] = {likely_.size(), found.size()};
      likely_.insert(likely_.end(), found.begin(), found.end());
    }
  });
}

LinkPosteriors Decoder::decode(const PairView& pair, LinkPosteriors posteriors) {
  const bool by_posteriors = options_.links == LinkChoice(Decoding::posterior);
  const auto* method = std::get_if<Symmetrization>(&options_.links);
  const Side chosen = options_.links == LinkChoice(Decoding::reverse) ? Side::target : Side::source;
  is_encoded_ = pair.is_encoded();
  std::vector<ExtraSentence> extra;
  if (model_->parts().careful_decoding) extra = find_extra_sentences(pair, posteriors);
  if (!extra.empty() || !by_posteriors || options_.directions)
    inference_.reset(*model_, pair, model_->parts().word_order);
  if (!extra.empty()) {
    for (const auto& [side, first, end] : extra) inference_.leave_out(side, first, end);
    inference_.infer(least_means());
    posteriors = inference_.posteriors(0);
  }
  for (const Side given : both_sides) {
    if (!options_.directions && method == nullptr && (by_posteriors || given != chosen)) continue;
    inference_.best_links(given, directions_[given]);
  }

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
  return posteriors;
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
  other_links_.clear();
  for (const LikelyLink& each : posteriors) {
    const Link link{each.source, each.target, probability_of(each.mean())};
    if (link.probability > threshold && !std::ranges::binary_search(links_, link))
      other_links_.push_back(link);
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
