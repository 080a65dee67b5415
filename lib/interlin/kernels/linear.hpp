#pragma once

#include <cstddef>
#include <cstdint>

namespace interlin::kernels {

/// A row-major matrix that the caller owns.
template <class Number>
struct MatrixView {
  const Number* data;
  std::size_t rows;
  std::size_t columns;
};

/// With more, the sum of products that are each just in range could overflow.
inline constexpr std::size_t products_at_once = 4;

/// The vector arithmetic of one HMM step, for `float` or `double`. Arrays may have any length and
/// alignment, and must not overlap. Only the last digits of the products
/// depend on the instruction set.
template <class Number>
struct Linear {
  /// out[j] = Σ_i in[i] · matrix[i][j]
  void (*product)(const Number* in, const MatrixView<Number>& matrix, Number* out);

  /// out[j] = max_i in[i] · matrix[i][j], and from[j] is the lowest i that ties with it.
  void (*max_product)(const Number* in, const MatrixView<Number>& matrix, Number* out,
                      std::uint32_t* from);

  /// sums[i][j] += left[i] · matrix[i][j] · right[j]
  void (*add_outer_product)(const Number* left, const MatrixView<Number>& matrix,
                            const Number* right, Number* sums);

  /// The same for `products_at_once` pairs, whose vectors lie end to end.
  void (*add_outer_products)(const Number* lefts, const MatrixView<Number>& matrix,
                             const Number* rights, Number* sums);

  /// Multiplies `values` by `weights` and divides them by their sum, which it returns. A sum too
  /// small to divide by is returned as 0.
  Number (*weigh_and_normalise)(Number* values, const Number* weights, std::size_t size);

  /// Multiplies `alpha` by `beta`, and sets after[j] = beta[j] · emissions[j] · scale. Both become
  /// 0 where alpha is: the beta of a state that cannot be reached may grow without bound.
  void (*fold_backward)(Number* alpha, const Number* beta, const Number* emissions, Number scale,
                        Number* after, std::size_t size);
};

namespace detail {
/// The kernels compiled for the instruction set in use.
template <class Number>
const Linear<Number>* dispatch_linear();
template <>
const Linear<float>* dispatch_linear();
template <>
const Linear<double>* dispatch_linear();
}  // namespace detail

/// The kernels for the best instruction set of this processor.
template <class Number>
[[gnu::always_inline]] inline const Linear<Number>*& linear() {
  static const Linear<Number>* chosen = detail::dispatch_linear<Number>();
  return chosen;
}

}  // namespace interlin::kernels
