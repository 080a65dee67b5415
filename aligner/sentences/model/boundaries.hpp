#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "aligner/sentences/model/bead.hpp"
#include "aligner/sentences/model/text.hpp"

namespace interlin::aligner::beads {

/// What punctuation and paragraphs say about where beads end. Each answer is a likelihood ratio.
class Boundaries {
 public:
  /// Before any bead is found: the two sides are expected to agree more often than by chance.
  explicit Boundaries(std::span<const Texts> documents);

  /// Hears a document's beads. `estimate` then replaces the ratios.
  void count(const Texts& texts, std::span<const Bead> beads);
  void estimate();

  /// For a bead that holds both `sentence` and the one before it.
  double joining(Side side, const Text& text, std::uint32_t sentence) const;
  /// For a bead that ends at `corner`.
  double ending(const Texts& texts, Corner corner) const;

 private:
  /// How much oftener two things go together than by chance.
  template <std::size_t rows, std::size_t columns>
  struct Association {
    Association() { ratios.fill(1); }
    void count(std::size_t row, std::size_t column) { ++counts[row * columns + column]; }
    double operator()(std::size_t row, std::size_t column) const {
      return ratios[row * columns + column];
    }
    /// The ratios so far weigh as a few counts. The new ones are raised to the power `trust`.
    void estimate(double trust);
    /// Sets the ratios of a square table as if half of the `totals` of each row and its column met.
    void expect_agreement(const BySide<std::array<double, rows>>& totals);

    std::array<double, rows * columns> counts{};
    std::array<double, rows * columns> ratios;
  };

  /// A column says whether a boundary lies inside a bead.
  struct Joins {
    Association<Marks::endings, 2> after;
    Association<Marks::openings, 2> before;
    Association<2, 2> paragraph;
  };

  BySide<Joins> joins_;
  Association<Marks::endings, Marks::endings> endings_;
  Association<Marks::openings, Marks::openings> openings_;
  Association<2, 2> paragraphs_;
};

}  // namespace interlin::aligner::beads
