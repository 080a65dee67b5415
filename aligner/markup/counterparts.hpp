#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "aligner/markup/pieces.hpp"

namespace interlin::aligner {

/// What corresponds in a pair's target to some of its source. Extents here count pieces, and gap
/// number n is the one before piece n.
class Counterparts {
 public:
  struct Found {
    /// Empty if nothing will do.
    Extent run;
    double score = 0;
    bool is_sure = false;
  };
  using Allowed = std::function<bool(std::size_t)>;

  /// No run starts or ends at a token of this group.
  static constexpr std::size_t no_group = SIZE_MAX - 1;

  /// The links must outlive it.
  Counterparts(const std::vector<Pieces::Link>& links, std::size_t target_length)
      : cells_(links), target_length_(target_length) {}

  /// The run `within` the target that has the most of the source run's links, and the least of the
  /// others'. All its tokens are `free`, and its two ends have one `group`.
  Found of_run(Extent source, Extent within, const Allowed& free,
               const std::function<std::size_t(std::size_t)>& group) const;

  /// The `free` gap, as an empty run, that has the same neighbours and the fewest links across it.
  Found of_gap(std::size_t source_gap, Extent within, const Allowed& free) const;

  /// How much of a piece of the target translates what comes before the source's run, and what
  /// comes after it.
  std::pair<double, double> shared_with(std::size_t target, Extent source) const;

 private:
  const std::vector<Pieces::Link>& cells_;
  std::size_t target_length_;
};

}  // namespace interlin::aligner
