#include "interlin/numeric/starts/guesses.hpp"

#include <algorithm>
#include <array>

#include "interlin/numeric/starts/k_means.hpp"

namespace interlin::numeric {
namespace {

/// One way to look at the rows.
struct View {
  /// Each row is averaged with this many on each side, which shows states that last but overlap.
  Index reach;
  /// Whether its distance from its neighbours counts, for states that differ in their spread.
  bool has_spread;
  int rounds;
};

constexpr std::array<View, 6> views{
    {{0, false, 10}, {2, false, 10}, {0, false, 0}, {5, true, 10}, {1, true, 2}, {0, false, 2}}};

/// The rows, in a space where every column's noise is about alike.
Matrix points_of(const Parameters& model, const Series& series, const Scales& scales) {
  const Block block(series, 0, series.rows());
  const Eigen::RowVectorXd means = by_emitter(scales.means, 1);
  Matrix points = block.values;
  if (!block.is_whole()) points.array() += (1 - block.seen.array()).rowwise() * means.array();
  if (model.is_normal())
    return (points.rowwise() - means).array().rowwise() /
           by_emitter(scales.variances, 1).row(0).array().sqrt();
  if (model.emission == Emission::multinomial)
    points.array().colwise() /= Eigen::ArrayXd(points.rowwise().sum()).max(1);
  return points.cwiseSqrt();
}

Matrix averaged(const Matrix& points, Index reach) {
  Matrix means(points.rows(), points.cols());
  for (Index row = 0; row < points.rows(); ++row) {
    const Index first = std::max<Index>(row - reach, 0);
    means.row(row) =
        points.middleRows(first, std::min(row + reach + 1, points.rows()) - first).colwise().mean();
  }
  return means;
}

Matrix seen_through(const View& view, const Matrix& points) {
  if (view.reach == 0) return points;
  Matrix means = averaged(points, view.reach);
  if (!view.has_spread) return means;
  Matrix both(points.rows(), 2 * points.cols());
  both << means, 2 * averaged((points - means).cwiseAbs(), view.reach);
  return both;
}

/// A state's components may lie far apart, but the same clusters come before and after them.
Labels group_by_company(const Labels& clusters, Index cluster_count, Index states,
                        discrete::Random& random) {
  Matrix company = Matrix::Zero(cluster_count, 2 * cluster_count);
  for (std::size_t row = 1; row < clusters.size(); ++row) {
    ++company(clusters[row - 1], clusters[row]);
    ++company(clusters[row], cluster_count + clusters[row - 1]);
  }
  company.array().colwise() /= Eigen::ArrayXd(company.rowwise().sum()).max(1);
  const Labels groups = k_means(company.cwiseSqrt(), states, 5, random);
  Labels labels(clusters.size());
  std::ranges::transform(clusters, labels.begin(), [&](Index cluster) { return groups[cluster]; });
  return labels;
}

/// For a model that passes through its states in order.
Labels equal_parts(const Series& series, Index states) {
  Labels labels;
  for (const std::size_t length : series.sequence_lengths()) {
    for (std::size_t step = 0; step < length; ++step) labels.push_back(step * states / length);
  }
  return labels;
}

Labels with_components(const Labels& states, const Parameters& model, const Matrix& points,
                       discrete::Random& random) {
  std::vector<Labels> rows_of(model.states.size());
  for (std::size_t row = 0; row < states.size(); ++row) rows_of[states[row]].push_back(row);
  Labels emitters(states.size());
  for (const Labels& rows : rows_of) {
    const Labels components =
        k_means(points(rows, Eigen::indexing::all), model.components, 10, random);
    for (std::size_t index = 0; index < rows.size(); ++index)
      emitters[rows[index]] = states[rows[index]] * model.components + components[index];
  }
  return emitters;
}

}  // namespace

Labels guess_emitters(const Parameters& model, const Series& series, const Scales& scales,
                      std::uint64_t seed, std::size_t number) {
  discrete::Random random(seed, number);
  const Index states = model.states.size();
  const View& view = views[number % views.size()];
  const Matrix points = points_of(model, series, scales);
  const bool has_order = std::ranges::count(model.transition, 0.0) > 0;
  Labels labels;
  if (has_order && number == 0) {
    labels = equal_parts(series, states);
  } else if (view.reach == 0 && (model.components > 1 || view.rounds == 2) && number > 0) {
    const Index clusters = model.emitters() + random.below(2 * states);
    labels = group_by_company(k_means(points, clusters, 10, random), clusters, states, random);
  } else {
    labels = k_means(seen_through(view, points), states, view.rounds, random);
  }
  if (has_order && number > 0) {
    // Which cluster is which state matters then.
    Labels names(states);
    for (Index state = 0; state < states; ++state) {
      names[state] = state;
      std::swap(names[state], names[random.below(state + 1)]);
    }
    for (Index& label : labels) label = names[label];
  }
  return model.components > 1 ? with_components(labels, model, points, random) : labels;
}

}  // namespace interlin::numeric
