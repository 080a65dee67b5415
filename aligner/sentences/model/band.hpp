#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "aligner/sentences/model/bead.hpp"
#include "interlin/containers/range.hpp"

namespace interlin::aligner::beads {

/// The corners that a path may pass between two given ones. They are numbered as *cells*, diagonal
/// by diagonal: a diagonal holds those that leave the same number of sentences behind.
class Band {
 public:
  /// `rows` has the target boundaries for each source boundary from `start` on. Neither end of a
  /// row may fall, and each must overlap the next. The last corner of the last row ends the band.
  Band(Corner start, std::vector<Range> rows);

  Corner start() const { return start_; }
  Corner end() const { return end_; }
  std::size_t cells() const { return first_cells_.back(); }
  std::size_t diagonals() const { return first_sources_.size(); }

  /// Diagonals past the last are empty.
  std::size_t first_cell(std::size_t diagonal) const {
    return first_cells_[std::min(diagonal, diagonals())];
  }
  std::size_t width(std::size_t diagonal) const {
    return first_cell(diagonal + 1) - first_cell(diagonal);
  }
  /// A diagonal's corner of this index.
  Corner corner(std::size_t diagonal, std::uint32_t index) const {
    const std::uint32_t source = first_sources_[diagonal] + index;
    return {source, static_cast<std::uint32_t>(size_of(start_) + diagonal - source)};
  }
  std::size_t cell(Corner corner) const {
    const std::size_t diagonal = size_of(corner - start_);
    return first_cells_[diagonal] + corner.source - first_sources_[diagonal];
  }

  /// The indices of a diagonal's corners from which a bead of this shape ends in the band.
  Range starts_of(Shape shape, std::size_t diagonal) const {
    const std::size_t arrival = diagonal + size_of(shape);
    if (arrival >= diagonals()) return {};
    const std::int64_t shift =
        std::int64_t{first_sources_[arrival]} - first_sources_[diagonal] - shape.source;
    const auto within = [&](std::int64_t index) {
      return static_cast<std::uint32_t>(std::clamp<std::int64_t>(index, 0, width(diagonal)));
    };
    return {within(shift), within(shift + static_cast<std::int64_t>(width(arrival)))};
  }

  /// The other side's sentences that the band holds with all four corners beside this `sentence`.
  Range partners(Side side, std::uint32_t sentence) const {
    const Range* row = &rows_[side][sentence - start_[side]];
    return {row[1].first, row[0].end - 1};
  }

 private:
  Corner start_;
  Corner end_;
  BySide<std::vector<Range>> rows_;
  std::vector<std::uint32_t> first_sources_;
  std::vector<std::size_t> first_cells_;
};

}  // namespace interlin::aligner::beads
