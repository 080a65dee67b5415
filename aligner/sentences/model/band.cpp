#include "aligner/sentences/model/band.hpp"

#include <algorithm>
#include <utility>

namespace interlin::aligner::beads {

Band::Band(Corner start, std::vector<Range> rows)
    : start_(start),
      end_{static_cast<std::uint32_t>(start.source + rows.size() - 1), rows.back().end - 1},
      rows_{std::move(rows), std::vector<Range>(end_.target - start.target + 1)},
      first_sources_(size_of(end_ - start) + 1),
      first_cells_(first_sources_.size() + 1) {
  for (std::uint32_t source = start.source; source <= end_.source; ++source) {
    const Range row = rows_.source[source - start.source];
    for (std::uint32_t target = row.first; target < row.end; ++target) {
      Range& column = rows_.target[target - start.target];
      column = {column.size() == 0 ? source : column.first, source + 1};
      const std::size_t diagonal = size_of(Corner{source, target} - start);
      if (first_cells_[diagonal + 1]++ == 0) first_sources_[diagonal] = source;
    }
  }
  for (std::size_t next = 1; next < first_cells_.size(); ++next) {
    first_cells_[next] += first_cells_[next - 1];
  }
}

}  // namespace interlin::aligner::beads
