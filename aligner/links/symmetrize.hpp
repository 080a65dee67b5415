#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "aligner/links/link.hpp"

namespace interlin::aligner {

enum class Symmetrization : std::uint8_t {
  intersect,
  unite,
  grow_diag,
  grow_diag_final,
  grow_diag_final_and
};

inline const std::vector<std::pair<std::string_view, Symmetrization>> symmetrizations = {
    {"intersect", Symmetrization::intersect},
    {"union", Symmetrization::unite},
    {"grow-diag", Symmetrization::grow_diag},
    {"grow-diag-final", Symmetrization::grow_diag_final},
    {"grow-diag-final-and", Symmetrization::grow_diag_final_and}};

/// Merges the links of the two directions, as fast_align's `atools` does. Both are source first,
/// in any order. The result is sorted, and a link that is in both is copied from `forward`.
Links symmetrize(const Links& forward, const Links& reverse, Symmetrization method);

}  // namespace interlin::aligner
