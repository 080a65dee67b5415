#pragma once

#include <vector>

#include "aligner/words/model/class_affinity.hpp"
#include "aligner/words/model/jumps.hpp"
#include "aligner/words/model/sparse_table.hpp"

namespace interlin::aligner {

/// The counts that go by word class, and so have a fixed size.
template <class Number>
struct ClassCounts {
  /// For each direction, laid out as MoveRows says.
  BySide<std::vector<Number>> moves{std::vector<Number>(MoveRows::count_size),
                                    std::vector<Number>(MoveRows::count_size)};
  std::vector<Number> links = std::vector<Number>(ClassAffinity::count_size);

  /// All three, to treat alike.
  auto arrays() { return std::array{&moves.source, &moves.target, &links}; }
  auto arrays() const { return std::array{&moves.source, &moves.target, &links}; }

  /// Adds `convert` of each of the other's counts.
  template <class Other, class Convert>
  void add(const ClassCounts<Other>& other, Convert convert) {
    for (std::size_t array = 0; array < arrays().size(); ++array) {
      std::vector<Number>& sums = *arrays()[array];
      const std::vector<Other>& more = *other.arrays()[array];
      for (std::size_t index = 0; index < sums.size(); ++index) sums[index] += convert(more[index]);
    }
  }
};

/// What a pass of training expects to have happened. A model's parameters all follow from these,
/// and these are what it saves, so that more text can be added later.
struct Counts {
  /// Links between words, as each direction counts them; rows are sorted by target. The two
  /// numbers are equal when the directions were trained to agree.
  SparseTable links;
  /// How often each word occurred in the pass. What was not linked went to NULL.
  PerWord occurrences;
  ClassCounts<float> by_class;
};

}  // namespace interlin::aligner
