#include "interlin/kernels/linear.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "interlin/kernels/instruction_sets.hpp"
#include "interlin/kernels/ties.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interlin/kernels/linear.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "interlin/kernels/block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace interlin::kernels::HWY_NAMESPACE {
namespace {

using std::size_t;

/// The product's columns in groups of four vectors. Returns the first column left over.
template <class Number>
HWY_INLINE size_t wide_product(const Number* in, const MatrixView<Number>& matrix, Number* out) {
  const hn::ScalableTag<Number> d;
  const size_t lanes = hn::Lanes(d);
  size_t j = 0;
  for (; j + 4 * lanes <= matrix.columns; j += 4 * lanes) {
    using Sums = std::array<hn::Vec<decltype(d)>, 4>;
    const auto add_row = [&](size_t i, Sums& sums) HWY_ATTR {
      const auto weight = hn::Set(d, in[i]);
      const Number* row = matrix.data + i * matrix.columns + j;
      for (size_t part = 0; part < 4; ++part)
        sums[part] = hn::MulAdd(weight, hn::LoadU(d, row + part * lanes), sums[part]);
    };
    // Even and odd rows have their own sums, so that fewer additions wait for each other.
    Sums even{hn::Zero(d), hn::Zero(d), hn::Zero(d), hn::Zero(d)};
    Sums odd = even;
    size_t i = 0;
    for (; i + 2 <= matrix.rows; i += 2) {
      add_row(i, even);
      add_row(i + 1, odd);
    }
    if (i < matrix.rows) add_row(i, even);
    for (size_t part = 0; part < 4; ++part)
      hn::StoreU(hn::Add(even[part], odd[part]), d, out + j + part * lanes);
  }
  return j;
}

template <class Number>
HWY_INLINE void product(const Number* in, const MatrixView<Number>& matrix, Number* out) {
  const auto [data, rows, columns] = matrix;
  // Four sums run side by side, so that no addition waits for the one before it.
  for_each_vector<Number>(wide_product(in, matrix, out), columns, [&](auto d, size_t j) HWY_ATTR {
    const auto add_row = [&](size_t i, auto sum) HWY_ATTR {
      return hn::MulAdd(hn::Set(d, in[i]), hn::LoadU(d, data + i * columns + j), sum);
    };
    auto sum0 = hn::Zero(d), sum1 = sum0, sum2 = sum0, sum3 = sum0;
    size_t i = 0;
    for (; i + 4 <= rows; i += 4) {
      sum0 = add_row(i, sum0);
      sum1 = add_row(i + 1, sum1);
      sum2 = add_row(i + 2, sum2);
      sum3 = add_row(i + 3, sum3);
    }
    for (; i < rows; ++i) sum0 = add_row(i, sum0);
    hn::StoreU(hn::Add(hn::Add(sum0, sum1), hn::Add(sum2, sum3)), d, out + j);
  });
}

template <class Number>
void max_product(const Number* in, const MatrixView<Number>& matrix, Number* out,
                 std::uint32_t* from) {
  for_each_vector<Number>(0, matrix.columns, [&](auto d, size_t j) HWY_ATTR {
    auto best = hn::Zero(d), best_row = best;
    for (size_t i = 0; i < matrix.rows; ++i) {
      const auto row = hn::LoadU(d, matrix.data + i * matrix.columns + j);
      const auto score = hn::Mul(hn::Set(d, in[i]), row);
      const auto surely = hn::Mul(score, hn::Set(d, beyond_rounding<Number>));
      best_row = hn::IfThenElse(hn::Gt(surely, best), hn::Set(d, static_cast<Number>(i)), best_row);
      best = hn::Max(score, best);
    }
    hn::StoreU(best, d, out + j);
    std::array<Number, hn::MaxLanes(decltype(d)())> best_rows;
    hn::StoreU(best_row, d, best_rows.data());
    std::copy_n(best_rows.begin(), hn::Lanes(d), from + j);
  });
}

template <class Number>
HWY_INLINE void add_outer_product(const Number* left, const MatrixView<Number>& matrix,
                                  const Number* right, Number* sums) {
  const Number* const data = matrix.data;
  const size_t rows = matrix.rows;
  const size_t columns = matrix.columns;
  const auto add = [=](auto d, size_t cell, auto weight, auto factor) HWY_ATTR {
    const auto arc = hn::Mul(weight, hn::LoadU(d, data + cell));
    hn::StoreU(hn::MulAdd(arc, factor, hn::LoadU(d, sums + cell)), d, sums + cell);
  };
  // Down the columns, four vectors abreast while they last, so that `right` stays in registers.
  const hn::ScalableTag<Number> full;
  const size_t lanes = hn::Lanes(full);
  size_t j = 0;
  for (; j + 4 * lanes <= columns; j += 4 * lanes) {
    const auto right0 = hn::LoadU(full, right + j), right1 = hn::LoadU(full, right + j + lanes);
    const auto right2 = hn::LoadU(full, right + j + 2 * lanes),
               right3 = hn::LoadU(full, right + j + 3 * lanes);
    for (size_t i = 0, cell = j; i < rows; ++i, cell += columns) {
      const auto weight = hn::Set(full, left[i]);
      add(full, cell, weight, right0);
      add(full, cell + lanes, weight, right1);
      add(full, cell + 2 * lanes, weight, right2);
      add(full, cell + 3 * lanes, weight, right3);
    }
  }
  for_each_vector<Number>(j, columns, [=](auto d, size_t column) HWY_ATTR {
    const auto factor = hn::LoadU(d, right + column);
    for (size_t i = 0; i < rows; ++i) add(d, i * columns + column, hn::Set(d, left[i]), factor);
  });
}

template <class Number>
void add_outer_products(const Number* lefts, const MatrixView<Number>& matrix, const Number* rights,
                        Number* sums) {
  const Number* const data = matrix.data;
  const size_t rows = matrix.rows;
  const size_t columns = matrix.columns;
  // Down `Abreast` vectors of columns, whose part of `rights` stays in registers.
  const auto add_columns = [=]<size_t Abreast>(auto d, size_t first) HWY_ATTR {
    Registers<decltype(d), Abreast * products_at_once> factors;
    for (size_t part = 0; part < Abreast; ++part) {
      for (size_t k = 0; k < products_at_once; ++k)
        factors[part * products_at_once + k] =
            hn::LoadU(d, rights + k * columns + first + part * hn::Lanes(d));
    }
    for (size_t i = 0; i < rows; ++i) {
      Registers<decltype(d), products_at_once> weights;
      for (size_t k = 0; k < products_at_once; ++k) weights[k] = hn::Set(d, lefts[k * rows + i]);
      for (size_t part = 0; part < Abreast; ++part) {
        auto sum = hn::Mul(weights[0], factors[part * products_at_once]);
        for (size_t k = 1; k < products_at_once; ++k)
          sum = hn::MulAdd(weights[k], factors[part * products_at_once + k], sum);
        const size_t cell = i * columns + first + part * hn::Lanes(d);
        hn::StoreU(hn::MulAdd(sum, hn::LoadU(d, data + cell), hn::LoadU(d, sums + cell)), d,
                   sums + cell);
      }
    }
  };
  const hn::ScalableTag<Number> full;
  size_t j = 0;
  for (; j + 2 * hn::Lanes(full) <= columns; j += 2 * hn::Lanes(full))
    add_columns.template operator()<2>(full, j);
  for_each_vector<Number>(j, columns, [=](auto d, size_t column) HWY_ATTR {
    add_columns.template operator()<1>(d, column);
  });
}

template <class Number>
HWY_INLINE Number weigh_and_normalise(Number* values, const Number* weights, size_t size) {
  const typename Block<Number>::Tag part;
  auto sums = Block<Number>::zero();
  size_t whole = 0;
  for (; whole + sums.size <= size; whole += sums.size) {
    sums.add([&](size_t at) HWY_ATTR {
      return hn::Mul(hn::LoadU(part, values + whole + at), hn::LoadU(part, weights + whole + at));
    });
  }
  Number sum = whole > 0 ? sums.sum() : 0;
  for (size_t j = whole; j < size; ++j) sum += values[j] * weights[j];
  if (!(sum >= std::numeric_limits<Number>::min())) return 0;

  const Number scale = 1 / sum;
  for_each_vector<Number>(0, size, [&](auto d, size_t j) HWY_ATTR {
    const auto weighted = hn::Mul(hn::LoadU(d, values + j), hn::LoadU(d, weights + j));
    hn::StoreU(hn::Mul(weighted, hn::Set(d, scale)), d, values + j);
  });
  return sum;
}

template <class Number>
HWY_INLINE void fold_backward(Number* alpha, const Number* beta, const Number* emissions,
                              Number scale, Number* after, size_t size) {
  for_each_vector<Number>(0, size, [&](auto d, size_t j) HWY_ATTR {
    const auto forward = hn::LoadU(d, alpha + j);
    const auto reached = hn::Ge(forward, hn::Set(d, std::numeric_limits<Number>::min()));
    const auto backward = hn::LoadU(d, beta + j);
    const auto weight = hn::Mul(hn::LoadU(d, emissions + j), hn::Set(d, scale));
    hn::StoreU(hn::IfThenElseZero(reached, hn::Mul(backward, weight)), d, after + j);
    hn::StoreU(hn::IfThenElseZero(reached, hn::Mul(backward, forward)), d, alpha + j);
  });
}

/// Calls `run(size)`, compiled apart for the commonest numbers of states. With so few, a kernel's
/// loops would cost more than its arithmetic.
template <class Run>
HWY_INLINE auto unrolled(size_t size, Run run) {
  if (size == 4) return run(4);
  if (size == 2) return run(2);
  if (size == 3) return run(3);
  if (size == 8) return run(8);
  if (size == 16) return run(16);
  return run(size);
}

#define INTERLIN_INLINED HWY_ATTR __attribute__((always_inline))

void product_of_doubles(const double* in, const MatrixView<double>& matrix, double* out) {
  if (matrix.rows != matrix.columns) return product(in, matrix, out);
  unrolled(matrix.rows, [&](size_t size) INTERLIN_INLINED {
    product<double>(in, {matrix.data, size, size}, out);
  });
}

void add_outer_product_of_doubles(const double* left, const MatrixView<double>& matrix,
                                  const double* right, double* sums) {
  if (matrix.rows != matrix.columns) return add_outer_product(left, matrix, right, sums);
  unrolled(matrix.rows, [&](size_t size) INTERLIN_INLINED {
    add_outer_product<double>(left, {matrix.data, size, size}, right, sums);
  });
}

double weigh_and_normalise_doubles(double* values, const double* weights, size_t count) {
  return unrolled(count, [&](size_t size) INTERLIN_INLINED {
    return weigh_and_normalise(values, weights, size);
  });
}

void fold_backward_doubles(double* alpha, const double* beta, const double* emissions, double scale,
                           double* after, size_t count) {
  unrolled(count, [&](size_t size) INTERLIN_INLINED {
    fold_backward(alpha, beta, emissions, scale, after, size);
  });
}

#undef INTERLIN_INLINED

const Linear<float>* float_table() {
  static constexpr Linear<float> table{product<float>,
                                       max_product<float>,
                                       add_outer_product<float>,
                                       add_outer_products<float>,
                                       weigh_and_normalise<float>,
                                       fold_backward<float>};
  return &table;
}

const Linear<double>* double_table() {
  static constexpr Linear<double> table{product_of_doubles,           max_product<double>,
                                        add_outer_product_of_doubles, add_outer_products<double>,
                                        weigh_and_normalise_doubles,  fold_backward_doubles};
  return &table;
}

}  // namespace
}  // namespace interlin::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interlin::kernels {
namespace {

HWY_EXPORT(float_table);
HWY_EXPORT(double_table);

}  // namespace

template <>
const Linear<float>* detail::dispatch_linear() {
  cap_instruction_set();
  return HWY_DYNAMIC_DISPATCH(float_table)();
}

template <>
const Linear<double>* detail::dispatch_linear() {
  cap_instruction_set();
  return HWY_DYNAMIC_DISPATCH(double_table)();
}

}  // namespace interlin::kernels
#endif
