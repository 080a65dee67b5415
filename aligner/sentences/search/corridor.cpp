#include "aligner/sentences/search/corridor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace interlin::aligner::beads {

Pieces Corridor::pieces(std::span<const Corner> chain, Corner end) const {
  const auto cells_of = [&](Shape step) {
    return std::size_t{size_of(step)} * (std::min({step.source, step.target, 2 * leeway}) + margin);
  };
  std::vector<Corner> way{{0, 0}};
  for (std::size_t next = 0; next <= chain.size(); ++next) {
    const Corner from = way.back();
    const Shape step = (next < chain.size() ? chain[next] : end) - from;
    const std::size_t parts = (cells_of(step) + most_cells - 1) / most_cells;
    for (std::size_t part = 1; part <= parts; ++part) {
      way.push_back(from + Shape{static_cast<std::uint32_t>(step.source * part / parts),
                                 static_cast<std::uint32_t>(step.target * part / parts)});
    }
  }

  // Five landmarks in a row leave little doubt that a bead starts at the middle one.
  const auto is_firm = [&](std::size_t index) {
    return index >= 2 && index + 2 < way.size() && way[index + 2] - way[index - 2] == Shape{4, 4};
  };
  Pieces all{{way.front()}};
  std::size_t cells = 0;
  for (std::size_t next = 1; next < way.size(); ++next) {
    const std::size_t more = cells_of(way[next] - way[next - 1]);
    if (cells > 0 && (cells + more > most_cells || (cells > most_cells / 4 && is_firm(next - 1)))) {
      all.push_back({way[next - 1]});
      cells = 0;
    }
    all.back().push_back(way[next]);
    cells += more;
  }
  return all;
}

Band Corridor::band(std::span<const Corner> piece) const {
  const Corner start = piece.front();
  const Corner end = piece.back();
  // The first and last target boundary of each row, before the margin.
  std::vector<double> lows(end.source - start.source + 1, end.target);
  std::vector<double> highs(lows.size(), start.target);
  for (std::size_t next = 1; next < piece.size(); ++next) {
    const Corner from = piece[next - 1];
    const Shape step = piece[next] - from;
    const bool is_whole = std::min(step.source, step.target) <= 2 * leeway;
    const double slope = is_whole ? 0 : static_cast<double>(step.target) / step.source;
    const double reach = is_whole ? step.target : leeway * (1 + slope);
    for (std::uint32_t offset = 0; offset <= step.source; ++offset) {
      const std::size_t row = from.source - start.source + offset;
      lows[row] = std::min(lows[row], from.target + std::max(0.0, slope * offset - reach));
      highs[row] =
          std::max(highs[row], from.target + std::min<double>(step.target, slope * offset + reach));
    }
  }
  // The margin goes half to each text, so that it lies across the way, wherever that heads.
  const std::size_t half = margin / 2;
  std::vector<Range> rows(lows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const double low = lows[row - std::min(row, half)] - (margin - half);
    const double high = highs[std::min(row + half, rows.size() - 1)] + (margin - half);
    rows[row] = {static_cast<std::uint32_t>(std::max<double>(start.target, low)),
                 static_cast<std::uint32_t>(std::min<double>(end.target, high)) + 1};
  }
  return {start, std::move(rows)};
}

}  // namespace interlin::aligner::beads
