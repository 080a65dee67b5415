#include "aligner/words/model/class_affinity.hpp"

#include <cmath>

namespace interlin::aligner {

ClassAffinity::ClassAffinity(std::span<const float> links) {
  constexpr float smoothing = 2;
  constexpr std::size_t classes = WordClasses::count;
  for (const std::size_t table : {std::size_t{0}, table_size}) {
    const std::span<const float> counts = links.subspan(table, table_size);
    BySide<std::array<float, classes>> totals;
    float total = 1;
    for (std::size_t cell = 0; cell < table_size; ++cell) {
      totals.source[cell / classes] += counts[cell];
      totals.target[cell % classes] += counts[cell];
      total += counts[cell];
    }
    for (std::size_t cell = 0; cell < table_size; ++cell) {
      const float by_chance = totals.source[cell / classes] / total * totals.target[cell % classes];
      // The lexicon and the jumps know some of this already, so it gets half its say.
      factors_[table + cell] = std::sqrt((counts[cell] + smoothing) / (by_chance + smoothing));
    }
  }
}

std::vector<float> ClassAffinity::swapped(std::span<const float> links) {
  constexpr std::size_t classes = WordClasses::count;
  std::vector<float> result(count_size);
  for (std::size_t cell = 0; cell < table_size; ++cell) {
    const std::size_t mirrored = cell % classes * classes + cell / classes;
    result[mirrored] = links[table_size + cell];
    result[table_size + mirrored] = links[cell];
  }
  return result;
}

}  // namespace interlin::aligner
