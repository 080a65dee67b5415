#pragma once

#include <vector>

#include "interlin/discrete/random.hpp"
#include "interlin/numeric/emissions/block.hpp"

namespace interlin::numeric {

using Labels = std::vector<Index>;

/// Puts each row of `points` in one of `count` clusters, which are numbered in the order of their
/// first coordinate. The centres are seeded by greedy k-means++ (Arthur and Vassilvitskii, 2007),
/// and then moved for at most `rounds`.
Labels k_means(const Matrix& points, Index count, int rounds, discrete::Random& random);

}  // namespace interlin::numeric
