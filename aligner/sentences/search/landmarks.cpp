#include "aligner/sentences/search/landmarks.hpp"

#include <algorithm>
#include <cmath>

#include <absl/container/flat_hash_map.h>

namespace interlin::aligner::beads {
namespace {

/// Only a match of a rare translation is followed up.
constexpr float least_likelihood_ratio = 100;
constexpr float usual_stems = 30;
/// Evidence is lowered for being the best of many, and held within bounds.
constexpr float chance_evidence = 2;
constexpr float most_evidence = 8;
/// What an earlier bead adds if it was sure enough.
constexpr float bead_evidence = 1.5F;
constexpr float sure_enough = 0.8F;

/// Of a stem's sentences, only so many are looked at: those nearest to where it is expected.
constexpr std::size_t most_places = 16;
constexpr std::size_t most_per_sentence = 3;

class Finder {
 public:
  Finder(const Texts& texts, SentenceMatcher& matcher) : texts_(texts), matcher_(matcher) {
    for (std::uint32_t sentence = 0; sentence < texts.target.size(); ++sentence) {
      for (const Stem stem : texts.target.stems(sentence)) {
        std::vector<std::uint32_t>& places = places_[stem];
        if (places.empty() || places.back() != sentence) places.push_back(sentence);
      }
    }
    votes_.resize(texts.target.size());
  }

  /// For the sentence that the matcher has taken.
  void add_landmarks(Corner expected, std::vector<Landmark>& landmarks) {
    vote(expected.target);
    const auto rank = [&](std::uint32_t target) {
      return std::tuple(-votes_[target], std::abs(std::int64_t{target} - expected.target), target);
    };
    const std::size_t count = std::min(voted_.size(), most_per_sentence);
    std::ranges::partial_sort(voted_, voted_.begin() + count, {}, rank);
    for (const std::uint32_t target : std::span(voted_).first(count)) {
      const std::span<const Stem> stems = texts_.target.stems(target);
      ratios_.assign(texts_.source.stems(expected.source).size(), 0);
      matcher_.add_ratios(stems, ratios_);
      const float evidence = matcher_.evidence(ratios_, stems.size()) - chance_evidence;
      if (evidence > 0)
        landmarks.push_back({{expected.source, target}, std::min(evidence, most_evidence)});
    }
    for (const std::uint32_t target : voted_) votes_[target] = 0;
    voted_.clear();
  }

 private:
  void vote(std::uint32_t expected) {
    for (const SentenceMatcher::Match& match : matcher_.matches()) {
      if (match.likelihood_ratio < least_likelihood_ratio) continue;
      const auto found = places_.find(match.translation);
      if (found == places_.end()) continue;
      const std::span<const std::uint32_t> places = found->second;
      const std::size_t count = std::min(places.size(), most_places);
      const std::size_t middle = std::ranges::lower_bound(places, expected) - places.begin();
      const std::size_t first =
          std::min(middle - std::min(middle, count / 2), places.size() - count);
      const float vote = std::log(match.likelihood_ratio / usual_stems);
      for (const std::uint32_t target : places.subspan(first, count)) {
        if (votes_[target] == 0) voted_.push_back(target);
        votes_[target] += vote;
      }
    }
  }

  const Texts& texts_;
  SentenceMatcher& matcher_;
  absl::flat_hash_map<Stem, std::vector<std::uint32_t>> places_;
  std::vector<float> votes_;
  std::vector<std::uint32_t> voted_;
  std::vector<float> ratios_;
};

}  // namespace

std::vector<Landmark> find_landmarks(const Texts& texts, const PairOfSentence& own,
                                     std::span<const Bead> earlier, SentenceMatcher& matcher) {
  Finder finder(texts, matcher);
  std::vector<Landmark> landmarks;
  for (std::uint32_t source = 0; source < texts.source.size(); ++source) {
    while (!earlier.empty() && earlier.front().start.source < source) earlier = earlier.subspan(1);
    const std::uint32_t expected =
        earlier.empty() ? std::uint64_t{source} * texts.target.size() / texts.source.size()
                        : earlier.front().start.target;
    const std::size_t first = landmarks.size();
    matcher.take(Side::source, texts.source.stems(source), own.source[source]);
    finder.add_landmarks({source, expected}, landmarks);

    if (!earlier.empty() && earlier.front().start.source == source &&
        earlier.front().probability > sure_enough) {
      const Corner corner = earlier.front().start;
      auto same =
          std::ranges::find(landmarks.begin() + first, landmarks.end(), corner, &Landmark::corner);
      if (same == landmarks.end()) same = landmarks.insert(same, {corner, 0});
      same->evidence += bead_evidence;
    }
  }
  return landmarks;
}

}  // namespace interlin::aligner::beads
