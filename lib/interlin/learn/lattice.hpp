#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace interlin::learn {

/// The index of an outcome that a position can take.
using Label = std::uint32_t;

/// A label that a position may take, and how much speaks for it.
struct Candidate {
  Label label = 0;
  float weight = 0;
};

/// A sequence of short lists, stored end to end.
template <class Item>
class Rows {
 public:
  void clear() {
    items_.clear();
    starts_.resize(1);
  }

  /// Adds to the row being built, which `close_row` completes.
  void add(const Item& item) { items_.push_back(item); }
  void close_row() { starts_.push_back(static_cast<std::uint32_t>(items_.size())); }

  void add_row(std::span<const Item> row) {
    items_.insert(items_.end(), row.begin(), row.end());
    close_row();
  }

  std::size_t size() const { return starts_.size() - 1; }

  std::span<const Item> operator[](std::size_t row) const {
    return {items_.data() + starts_[row], starts_[row + 1] - starts_[row]};
  }
  std::span<Item> operator[](std::size_t row) {
    return {items_.data() + starts_[row], starts_[row + 1] - starts_[row]};
  }

  /// Where `row` begins in `items`.
  std::size_t start(std::size_t row) const { return starts_[row]; }
  std::span<const Item> items() const { return items_; }

 private:
  std::vector<Item> items_;
  std::vector<std::uint32_t> starts_{0};
};

/// The candidates of each position in a sequence.
using Lattice = Rows<Candidate>;

/// The candidate of greatest weight; the first of equals. `candidates` must not be empty.
inline const Candidate& heaviest(std::span<const Candidate> candidates) {
  return *std::ranges::max_element(candidates, {}, &Candidate::weight);
}

/// Makes the weights sum to 1.
inline void normalise(std::span<Candidate> candidates) {
  float total = 0;
  for (const Candidate& candidate : candidates) total += candidate.weight;
  for (Candidate& candidate : candidates) candidate.weight /= total;
}

/// Keeps at most `limit` candidates, none under `ratio` times the heaviest, by falling weight.
inline void keep_heaviest(std::vector<Candidate>& candidates, std::size_t limit, float ratio) {
  const float floor = heaviest(candidates).weight * ratio;
  std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.weight < floor; });
  std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
    return a.weight != b.weight ? a.weight > b.weight : a.label < b.label;
  });
  candidates.resize(std::min(limit, candidates.size()));
}

}  // namespace interlin::learn
