#pragma once

#include <cstdint>

#include "aligner/links/link.hpp"

namespace interlin::aligner {

enum class Symmetrization : std::uint8_t {
  intersect,
  unite,
  grow_diag,
  grow_diag_final,
  grow_diag_final_and
};

/// Merges the links of the two directions, as fast_align's `atools` does. Both are source first,
/// in any order. The result is sorted, and a link that is in both is copied from `forward`.
Links symmetrize(const Links& forward, const Links& reverse, Symmetrization method);

}  // namespace interlin::aligner
