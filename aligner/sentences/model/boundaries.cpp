#include "aligner/sentences/model/boundaries.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace interlin::aligner::beads {
namespace {

bool goes_on(const Texts& texts, Corner corner) {
  return corner.source < texts.source.size() && corner.target < texts.target.size();
}

bool have_paragraphs(const Texts& texts) {
  return texts.source.has_paragraphs() && texts.target.has_paragraphs();
}

}  // namespace

template <std::size_t rows, std::size_t columns>
void Boundaries::Association<rows, columns>::estimate(double trust) {
  constexpr double prior_count = 4;
  std::array<double, rows> by_row{};
  std::array<double, columns> by_column{};
  double total = 0;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    by_row[index / columns] += counts[index];
    by_column[index % columns] += counts[index];
    total += counts[index];
  }
  for (std::size_t index = 0; index < counts.size() && total > 0; ++index) {
    const double by_chance = by_row[index / columns] * by_column[index % columns] / total;
    ratios[index] =
        std::pow((counts[index] + prior_count * ratios[index]) / (by_chance + prior_count), trust);
  }
}

template <std::size_t rows, std::size_t columns>
void Boundaries::Association<rows, columns>::expect_agreement(
    const BySide<std::array<double, rows>>& totals) {
  const auto share = [&](Side side, std::size_t index) {
    return (totals[side][index] + 1) /
           std::reduce(totals[side].begin(), totals[side].end(), 1.0 * rows);
  };
  std::array<double, rows> met{};
  for (std::size_t index = 0; index < rows; ++index) {
    met[index] = std::min(share(Side::source, index), share(Side::target, index)) / 2;
  }
  const double unmet = 1 - std::reduce(met.begin(), met.end());
  for (std::size_t index = 0; index < ratios.size(); ++index) {
    const auto [row, column] = std::pair(index / columns, index % columns);
    const double source = share(Side::source, row);
    const double target = share(Side::target, column);
    const double by_chance = (source - met[row]) * (target - met[column]) / unmet;
    ratios[index] = (by_chance + (row == column ? met[row] : 0)) / (source * target);
  }
}

Boundaries::Boundaries(std::span<const Texts> documents) {
  BySide<std::array<double, Marks::endings>> endings;
  BySide<std::array<double, 2>> paragraphs;
  for (const Side side : both_sides) {
    joins_[side].paragraph.ratios = {1, 1.5, 1, 0.15};
    for (const Texts& texts : documents) {
      for (std::uint32_t sentence = 0; sentence < texts[side].size(); ++sentence) {
        const Marks& marks = texts[side].marks(sentence);
        ++endings[side][marks.ending];
        if (have_paragraphs(texts)) ++paragraphs[side][marks.starts_paragraph ? 1 : 0];
      }
    }
  }
  endings_.expect_agreement(endings);
  paragraphs_.expect_agreement(paragraphs);
}

void Boundaries::count(const Texts& texts, std::span<const Bead> beads) {
  for (const Bead& bead : beads) {
    for (const Side side : both_sides) {
      const Text& text = texts[side];
      for (auto next = bead.start[side] + 1; next <= bead.end()[side] && next < text.size();
           ++next) {
        const bool is_inside = next < bead.end()[side];
        joins_[side].after.count(text.marks(next - 1).ending, is_inside);
        joins_[side].before.count(text.marks(next).opening, is_inside);
        if (!text.has_paragraphs()) continue;
        joins_[side].paragraph.count(text.marks(next).starts_paragraph, is_inside);
      }
    }
    const auto [source, target] = bead.end();
    endings_.count(texts.source.marks(source - 1).ending, texts.target.marks(target - 1).ending);
    if (!goes_on(texts, bead.end())) continue;
    const BySide<Marks> next{texts.source.marks(source), texts.target.marks(target)};
    openings_.count(next.source.opening, next.target.opening);
    if (!have_paragraphs(texts)) continue;
    paragraphs_.count(next.source.starts_paragraph, next.target.starts_paragraph);
  }
}

void Boundaries::estimate() {
  // These say partly what the others and the words say too.
  constexpr double overlapping = 0.6;
  for (const Side side : both_sides) {
    joins_[side].after.estimate(overlapping);
    joins_[side].before.estimate(overlapping);
    joins_[side].paragraph.estimate(1);
  }
  endings_.estimate(overlapping);
  openings_.estimate(1);
  paragraphs_.estimate(1);
}

double Boundaries::joining(Side side, const Text& text, std::uint32_t sentence) const {
  const auto odds = [](const auto& table, std::size_t row) {
    return table(row, 1) / table(row, 0);
  };
  const Joins& joins = joins_[side];
  const Marks& marks = text.marks(sentence);
  return odds(joins.after, text.marks(sentence - 1).ending) * odds(joins.before, marks.opening) *
         (text.has_paragraphs() ? odds(joins.paragraph, marks.starts_paragraph) : 1);
}

double Boundaries::ending(const Texts& texts, Corner corner) const {
  const double ratio = endings_(texts.source.marks(corner.source - 1).ending,
                                texts.target.marks(corner.target - 1).ending);
  if (!goes_on(texts, corner)) return ratio;
  const Marks& source = texts.source.marks(corner.source);
  const Marks& target = texts.target.marks(corner.target);
  return ratio * openings_(source.opening, target.opening) *
         (have_paragraphs(texts) ? paragraphs_(source.starts_paragraph, target.starts_paragraph)
                                 : 1);
}

}  // namespace interlin::aligner::beads
