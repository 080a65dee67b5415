#include "interlin/numeric/starts/k_means.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace interlin::numeric {
namespace {

Eigen::ArrayXd squared_distances(const Matrix& points, const Eigen::RowVectorXd& centre) {
  Eigen::ArrayXd distances = Eigen::ArrayXd::Zero(points.rows());
  for (Index column = 0; column < points.cols(); ++column)
    distances += (points.col(column).array() - centre(column)).square();
  return distances;
}

/// Each is the best of a few points, drawn by their distance from the centres so far.
Matrix seed_centres(const Matrix& points, Index count, discrete::Random& random) {
  Matrix centres(count, points.cols());
  centres.row(0) = points.row(random.below(points.rows()));
  Eigen::ArrayXd nearest = squared_distances(points, centres.row(0));
  for (Index next = 1; next < count; ++next) {
    Eigen::ArrayXd best;
    for (int attempt = 0; attempt < 3; ++attempt) {
      Index row = 0;
      for (double left = random.uniform() * nearest.sum();
           row + 1 < points.rows() && left > nearest(row); ++row)
        left -= nearest(row);
      const Eigen::ArrayXd with_it = nearest.min(squared_distances(points, points.row(row)));
      if (attempt > 0 && with_it.sum() >= best.sum()) continue;
      best = with_it;
      centres.row(next) = points.row(row);
    }
    nearest = best;
  }
  return centres;
}

Labels nearest_centres(const Matrix& points, const Matrix& centres) {
  std::vector<Index> order(centres.rows());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](Index centre) { return centres(centre, 0); });
  Labels labels(points.rows());
  Eigen::ArrayXd nearest = squared_distances(points, centres.row(order[0]));
  for (Index label = 1; label < centres.rows(); ++label) {
    const Eigen::ArrayXd distances = squared_distances(points, centres.row(order[label]));
    for (Index row = 0; row < points.rows(); ++row)
      labels[row] = distances(row) < nearest(row) ? label : labels[row];
    nearest = nearest.min(distances);
  }
  return labels;
}

}  // namespace

Labels k_means(const Matrix& points, Index count, int rounds, discrete::Random& random) {
  if (points.rows() == 0) return {};
  Matrix centres = seed_centres(points, count, random);
  Labels labels = nearest_centres(points, centres);
  for (int round = 0; round < rounds; ++round) {
    Eigen::ArrayXd sizes = Eigen::ArrayXd::Zero(count);
    centres.setZero();
    for (Index row = 0; row < points.rows(); ++row) {
      centres.row(labels[row]) += points.row(row);
      ++sizes(labels[row]);
    }
    centres.array().colwise() /= sizes.max(1);
    const Labels before = std::exchange(labels, nearest_centres(points, centres));
    if (labels == before) break;
  }
  return labels;
}

}  // namespace interlin::numeric
