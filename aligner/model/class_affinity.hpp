#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "aligner/corpus/side.hpp"
#include "aligner/model/word_classes.hpp"

namespace interlin::aligner {

/// A word's class, and that of the word before it.
struct ClassContext {
  WordClass previous;
  WordClass own;
};

/// How readily words link, going by their classes alone: a plural ending to a plural ending, or a
/// case ending to the word after a preposition. It is most of what there is to know of a rare word.
class ClassAffinity {
 public:
  static constexpr std::size_t tables = 3;
  static constexpr std::size_t table_size = WordClasses::count * WordClasses::count;
  static constexpr std::size_t count_size = tables * table_size;

  /// Where a link is counted in each table: by both words' own classes, and by each word's own
  /// class with the class before the other.
  static std::array<std::size_t, tables> cells_of(ClassContext source, ClassContext target) {
    constexpr std::size_t row = WordClasses::count;
    return {source.own * row + target.own, table_size + source.previous * row + target.own,
            2 * table_size + source.own * row + target.previous};
  }

  ClassAffinity() = default;
  /// From `count_size` counts of links.
  explicit ClassAffinity(std::span<const float> links);

  /// What to multiply the pair's lexical weights by.
  float operator()(ClassContext source, ClassContext target) const {
    const auto [first, second, third] = cells_of(source, target);
    return factors_[first] * factors_[second] * factors_[third];
  }

 private:
  std::vector<float> factors_ = std::vector<float>(count_size, 1);
};

}  // namespace interlin::aligner
