#include "interlin/kernels/wide.hpp"

#include <algorithm>
#include <cstddef>

namespace interlin::kernels {
namespace {

Wide weigh_and_normalise(Wide* values, const Wide* weights, std::size_t size) {
  Wide sum;
  for (std::size_t j = 0; j < size; ++j) sum += values[j] *= weights[j];
  if (sum == 0) return sum;
  const Wide scale = 1 / sum;
  for (std::size_t j = 0; j < size; ++j) values[j] *= scale;
  return sum;
}

void fold_backward(Wide* alpha, const Wide* beta, const Wide* emissions, Wide scale, Wide* after,
                   std::size_t size) {
  for (std::size_t j = 0; j < size; ++j) {
    after[j] = alpha[j] == 0 ? 0 : beta[j] * emissions[j] * scale;
    alpha[j] *= beta[j];
  }
}

}  // namespace

Wide::operator double() const {
  if (band_ == 0) return mantissa_;
  constexpr std::int64_t beyond_double = 5;
  if (band_ <= -beyond_double) return 0;
  return std::ldexp(mantissa_, static_cast<int>(std::min(band_, beyond_double)) * 256);
}

template <>
const Linear<Wide>* detail::dispatch_linear() {
  static constexpr Linear<Wide> table{nullptr,      nullptr, nullptr, nullptr, weigh_and_normalise,
                                      fold_backward};
  return &table;
}

}  // namespace interlin::kernels
