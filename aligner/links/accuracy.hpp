#pragma once

#include <cstddef>
#include <span>

#include "aligner/links/gold.hpp"
#include "aligner/links/link.hpp"

namespace interlin::aligner {

/// Och and Ney's measures, from 0 to 1, with the counts added over all sentences before dividing.
class Accuracy {
 public:
  /// Counts one sentence.
  void add(std::span<const GoldLink> gold, const Links& links);

  double precision() const;
  double recall() const;
  double f1() const;
  double error_rate() const;

 private:
  std::size_t proposed_ = 0;
  std::size_t sure_ = 0;
  std::size_t sure_hits_ = 0;
  std::size_t hits_ = 0;  // On sure and on possible links.
};

/// Scores as many lines as the gold covers. Throws Error if there are fewer.
Accuracy evaluate(const Gold& gold, LinkReader& links);

}  // namespace interlin::aligner
