#include "tagger/training/unsupervised/anchored_hmm.hpp"

#include <numeric>

namespace interlin::tagger {
namespace {

/// Keeps every path possible.
constexpr double least_expected_count = 1e-3;

/// Each row of a square matrix of counts, divided by its sum.
std::vector<float> row_probabilities(std::span<const double> counts, std::size_t size) {
  std::vector<float> probabilities;
  for (std::size_t from = 0; from < size; ++from) {
    const auto row = counts.subspan(from * size, size);
    const double total = std::accumulate(row.begin(), row.end(), least_expected_count * size);
    for (const double count : row) probabilities.push_back((count + least_expected_count) / total);
  }
  return probabilities;
}

}  // namespace

AnchoredHmm::AnchoredHmm(const Start& start)
    : start_(&start),
      frequencies_(start.frequencies(start.tags.size())),
      tags_(start.tags),
      transitions_(row_probabilities(start.transitions, start.states)) {
  derive_emissions();
}

void AnchoredHmm::update(std::span<const double> counts) {
  if (start_->learns_transitions) transitions_ = row_probabilities(counts, start_->states);
  for (std::uint32_t symbol = 0; symbol < tags_.size(); ++symbol) {
    const std::span<Candidate> tags = tags_[symbol];
    for (std::size_t index = 0; index < tags.size(); ++index) {
      const double anchor = start_->anchors[symbol] + least_expected_count;
      tags[index].weight =
          counts[emission_index(symbol) + index] + anchor * start_->tags[symbol][index].weight;
    }
    normalise(tags);
  }
  derive_emissions();
}

/// P(symbol | tag), by Bayes' rule.
void AnchoredHmm::derive_emissions() {
  std::vector<double> totals(start_->states, least_expected_count);
  for (std::size_t symbol = 0; symbol < tags_.size(); ++symbol) {
    for (const auto [tag, share] : tags_[symbol]) {
      totals[state_of(tag)] += frequencies_[symbol] * share;
    }
  }
  emissions_.clear();
  for (std::size_t symbol = 0; symbol < tags_.size(); ++symbol) {
    for (const auto [tag, share] : tags_[symbol]) {
      emissions_.push_back(frequencies_[symbol] * share / totals[state_of(tag)]);
    }
  }
}

}  // namespace interlin::tagger
