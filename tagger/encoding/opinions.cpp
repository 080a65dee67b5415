#include "tagger/encoding/opinions.hpp"

#include <algorithm>
#include <cmath>

#include "interlin/classifier/weights.hpp"

namespace interlin::tagger {
namespace {

/// How the two experts are joined where the probe has its full say.
struct Pooling {
  float own_weight;
  float probe_weight;

  float log_weight(float probability, float prior, float score, float say) const {
    constexpr float least_probability = 0.01F;
    const float floor = least_probability * prior * std::max(say, 0.1F);
    return std::lerp(1.0F, own_weight, say) * std::log(probability + floor) +
           say * probe_weight * score;
  }
};
constexpr Pooling tag_pooling{0.52F, 0.52F};
constexpr Pooling bundle_pooling{0.8F, 0.7F};

/// A tag's bundles come commonest first, so Zipf's law tells their shares well enough. The probe
/// learns by what factor a word departs from those.
float prior_of(const Bundles& bundles, Bundle bundle) {
  return 1.0F / (1 + bundle - bundles.first_of(bundles.tag(bundle)));
}

/// Replaces the candidates by all labels from `first` on, in order, with the weight 0 for new ones.
void spread(std::vector<Candidate>& candidates, Label first, std::size_t count) {
  std::vector<Candidate> all(count);
  for (Label index = 0; index < count; ++index) all[index].label = first + index;
  for (const Candidate& candidate : candidates) all[candidate.label - first] = candidate;
  candidates = std::move(all);
}

}  // namespace

float Opinion::score_of(Bundle bundle) const {
  float score = 0;
  for (const Part part : bundles_.parts(bundle)) score += of_parts_[part];
  return score;
}

void Opinion::reweigh_tags(std::vector<Candidate>& candidates, bool is_limited) const {
  if (!is_limited) spread(candidates, edge + 1, of_tags_.size() - 1);
  for (auto& [tag, weight] : candidates)
    weight = tag_pooling.log_weight(weight, 1, of_tags_[tag], say_);
  softmax(candidates);
}

void Opinion::reweigh_bundles(std::vector<Candidate>& candidates) const {
  const Label tag = bundles_.tag(candidates.front().label);
  spread(candidates, bundles_.first_of(tag), bundles_.count_of(tag));
  for (auto& [bundle, weight] : candidates)
    weight = bundle_pooling.log_weight(weight, prior_of(bundles_, bundle), score_of(bundle), say_);
  softmax(candidates);
  keep_likely_bundles(candidates);
}

void Opinion::turn_to_slopes(Label tag, Bundle bundle, std::vector<Candidate>& buffer) {
  buffer.clear();
  for (Label each = edge + 1; each < of_tags_.size(); ++each)
    buffer.push_back({each, of_tags_[each]});
  softmax(buffer);
  of_tags_[edge] = 0;
  for (const auto [each, probability] : buffer)
    of_tags_[each] = probability - (each == tag ? 1 : 0);

  buffer.clear();
  if (bundle != no_word) {
    spread(buffer, bundles_.first_of(tag), bundles_.count_of(tag));
    for (auto& [each, weight] : buffer)
      weight = std::log(prior_of(bundles_, each)) + score_of(each);
    softmax(buffer);
  }
  std::ranges::fill(of_parts_, 0.0F);
  for (const auto [each, probability] : buffer) {
    for (const Part part : bundles_.parts(each))
      of_parts_[part] += probability - (each == bundle ? 1 : 0);
  }
}

void Opinions::assign(const EncoderModel& model, const TokenVectors& vectors) {
  const classifier::Probe& probe = model.probe;
  say_ = model.say;
  clear();
  std::vector<float> vector;
  std::vector<float> scores;
  for (std::size_t step = 0; step < vectors.size(); ++step) {
    vector.clear();
    scores.resize(vectors.append_unit(step, vector) ? probe.columns() : 0);
    if (!scores.empty()) probe.score(vector, scores);
    scores_.add_row(scores);
  }
}

std::optional<Opinion> Opinions::operator[](std::size_t step) {
  if (step >= scores_.size() || scores_[step].empty()) return {};
  return Opinion(scores_[step], tags_, bundles_, say_);
}

}  // namespace interlin::tagger
