#include "aligner/model/class_affinity.hpp"

#include <cmath>

#include "aligner/knob.hpp"

namespace interlin::aligner {

ClassAffinity::ClassAffinity(std::span<const float> links) {
  const float smoothing = KNOB(fk, 2);
  // The tables overlap with each other and with the lexicon, so none gets its full say.
  const std::array<float, tables> powers{KNOB(g0, 0), KNOB(g5, 0.5F), KNOB(g5, 0.5F)};
  constexpr std::size_t classes = WordClasses::count;

  for (std::size_t table = 0; table < tables; ++table) {
    const std::span<const float> counts = links.subspan(table * table_size, table_size);
    BySide<std::array<float, classes>> totals;
    float total = 1;
    for (std::size_t cell = 0; cell < table_size; ++cell) {
      totals.source[cell / classes] += counts[cell];
      totals.target[cell % classes] += counts[cell];
      total += counts[cell];
    }
    for (std::size_t cell = 0; cell < table_size; ++cell) {
      const float by_chance = totals.source[cell / classes] / total * totals.target[cell % classes];
      factors_[table * table_size + cell] =
          std::pow((counts[cell] + smoothing) / (by_chance + smoothing), powers[table]);
    }
  }
}

}  // namespace interlin::aligner
