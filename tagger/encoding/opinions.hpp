#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tagger/encoding/encoder_model.hpp"
#include "tagger/model/bundles.hpp"

namespace interlin::tagger {

/// The probe's scores for one word. It is a second expert: its odds multiply those of the tagger,
/// and may bring back a reading that the tagger had ruled out.
class Opinion {
 public:
  Opinion(std::span<float> scores, std::size_t tags, const Bundles& bundles, float say)
      : of_tags_(scores.first(tags)),
        of_parts_(scores.subspan(tags)),
        bundles_(bundles),
        say_(say) {}

  /// Both take probabilities, and leave new ones. With `is_limited`, no tag is added.
  void reweigh_tags(std::vector<Candidate>& candidates, bool is_limited) const;
  void reweigh_bundles(std::vector<Candidate>& candidates) const;

  /// For training. `bundle` may be `no_word`.
  void turn_to_slopes(Label tag, Bundle bundle, std::vector<Candidate>& buffer);

 private:
  float score_of(Bundle bundle) const;

  std::span<float> of_tags_;
  std::span<float> of_parts_;
  const Bundles& bundles_;
  float say_;
};

/// Those on the words of one sentence.
class Opinions {
 public:
  Opinions(std::size_t tags, const Bundles& bundles) : tags_(tags), bundles_(bundles) {}

  void assign(const EncoderModel& model, const TokenVectors& vectors);
  void clear() { scores_.clear(); }

  bool empty() const { return scores_.size() == 0; }
  /// None for a word that the encoder does not know.
  std::optional<Opinion> operator[](std::size_t step);

 private:
  std::size_t tags_;
  const Bundles& bundles_;
  float say_ = 0;
  Rows<float> scores_;
};

}  // namespace interlin::tagger
