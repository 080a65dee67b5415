#include "interlin/numeric/passes/trellis.hpp"

#include <cmath>
#include <numeric>

#include "interlin/kernels/columns.hpp"
#include "interlin/numeric/emissions/block.hpp"
#include "interlin/numeric/emissions/emissions.hpp"

namespace interlin::numeric {
namespace {

/// Densities are raised to this. In a dense model, the two transitions beside one cannot make up
/// more than e^230 of it, so no result changes, and nothing underflows.
constexpr double least_log = -345;

}  // namespace

void Densities::compute(const Model& model, const Series& series,
                        std::span<const Stretch> stretches) {
  first_ = stretches.front().first;
  states_ = model.states();
  const std::size_t rows = stretches.back().end - first_;
  weights_.resize(rows * states_);
  logs_.resize(model.is_dense() ? 0 : weights_.size());
  log_divisors_.resize(rows);
  has_underflowed_ = false;
  const Eigen::RowVectorXd log_initial = by_emitter(model.parameters().initial, 1).array().log();

  Matrix logs;
  for (std::size_t done = 0; done < rows; done += Block::usual_rows) {
    const Block block(series, first_ + done, std::min(Block::usual_rows, rows - done));
    logs.resize(block.rows(), states_);
    model.emissions().log_densities(block, span_of(logs));
    for (; !stretches.empty() && stretches.front().first < first_ + done + block.rows();
         stretches = stretches.subspan(1)) {
      if (stretches.front().before.empty())
        logs.row(stretches.front().first - first_ - done) += log_initial;
    }
    Eigen::Map<Eigen::VectorXd>(&log_divisors_[done], block.rows()) = subtract_greatest(logs);
    if (!model.is_dense()) {
      kernels::transpose(logs.data(), states_, block.rows(), &logs_[done * states_]);
      has_underflowed_ =
          has_underflowed_ || (logs.array() < least_log && logs.array().isFinite()).any();
    }
    kernels::exponentiate(logs.data(), logs.size(), least_log);
    kernels::transpose(logs.data(), states_, block.rows(), &weights_[done * states_]);
  }
}

double Densities::log_divisor(const Stretch& stretch) const {
  const auto own = std::span(log_divisors_).subspan(stretch.first - first_, stretch.size());
  return std::accumulate(own.begin(), own.end(), 0.0);
}

void Densities::widen(std::size_t row, std::span<hmm::Wide> out) const {
  std::ranges::copy(at(row), out.begin());
  if (!has_underflowed_) return;
  const double log_band = std::log(hmm::Wide::band_factor);
  for (std::size_t state = 0; state < states_; ++state) {
    const double log = logs_[(row - first_) * states_ + state];
    if (log >= least_log || std::isinf(log)) continue;
    // Any lower, and the bands of a long path would overflow.
    const double bands = std::max(log / log_band, -1e10);
    out[state] = {std::exp((bands - std::ceil(bands)) * log_band),
                  static_cast<std::int64_t>(std::ceil(bands))};
  }
}

}  // namespace interlin::numeric
