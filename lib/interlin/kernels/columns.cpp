#include "interlin/kernels/columns.hpp"

#include <algorithm>
#include <limits>

#include "interlin/kernels/instruction_sets.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "interlin/kernels/columns.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// After those, which it needs.
#include <hwy/contrib/math/math-inl.h>

#include "interlin/kernels/block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace interlin::kernels::HWY_NAMESPACE {
namespace {

using std::size_t;

/// In tiles of two by two.
void transpose(const double* in, size_t rows, size_t columns, double* out) {
  if (rows == 1 || columns == 1) {
    std::copy_n(in, rows * columns, out);
    return;
  }
  size_t paired_rows = 0;
  size_t paired_columns = 0;
#if HWY_TARGET != HWY_SCALAR
  paired_rows = rows - rows % 2;
  paired_columns = columns - columns % 2;
  const hn::FixedTag<double, 2> d;
  const auto turn_square = [=](size_t i, size_t j) HWY_ATTR {
    const auto first = hn::LoadU(d, in + i * columns + j);
    const auto second = hn::LoadU(d, in + (i + 1) * columns + j);
    hn::StoreU(hn::InterleaveLower(d, first, second), d, out + j * rows + i);
    hn::StoreU(hn::InterleaveUpper(d, first, second), d, out + (j + 1) * rows + i);
  };
  // One side is only a few numbers wide as a rule, so the inner loop takes the other.
  if (rows < columns) {
    for (size_t i = 0; i < paired_rows; i += 2) {
      for (size_t j = 0; j < paired_columns; j += 2) turn_square(i, j);
    }
  } else {
    for (size_t j = 0; j < paired_columns; j += 2) {
      for (size_t i = 0; i < paired_rows; i += 2) turn_square(i, j);
    }
  }
#endif
  for (size_t j = paired_columns; j < columns; ++j) {
    for (size_t i = 0; i < paired_rows; ++i) out[j * rows + i] = in[i * columns + j];
  }
  for (size_t i = paired_rows; i < rows; ++i) {
    for (size_t j = 0; j < columns; ++j) out[j * rows + i] = in[i * columns + j];
  }
}

void exponentiate(double* values, size_t size, double least) {
  for_each_vector<double>(0, size, [&](auto d, size_t i) HWY_ATTR {
    const auto logs = hn::LoadU(d, values + i);
    const auto is_possible = hn::Ge(logs, hn::Set(d, std::numeric_limits<double>::lowest()));
    hn::StoreU(hn::IfThenElseZero(is_possible, hn::Exp(d, hn::Max(logs, hn::Set(d, least)))), d,
               values + i);
  });
}

void subtract_greatest(double* values, size_t rows, size_t columns, double* greatest) {
  for_each_vector<double>(0, rows, [=](auto d, size_t i) HWY_ATTR {
    auto most = hn::LoadU(d, values + i);
    for (size_t j = 1; j < columns; ++j) most = hn::Max(most, hn::LoadU(d, values + j * rows + i));
    most =
        hn::IfThenElseZero(hn::Ge(most, hn::Set(d, std::numeric_limits<double>::lowest())), most);
    hn::StoreU(most, d, greatest + i);
    for (size_t j = 0; j < columns; ++j)
      hn::StoreU(hn::Sub(hn::LoadU(d, values + j * rows + i), most), d, values + j * rows + i);
  });
}

void subtract_squares(const double* values, size_t size, double centre, double weight,
                      double* out) {
  for_each_vector<double>(0, size, [=](auto d, size_t i) HWY_ATTR {
    const auto deviation = hn::Sub(hn::LoadU(d, values + i), hn::Set(d, centre));
    hn::StoreU(
        hn::NegMulAdd(hn::Mul(deviation, hn::Set(d, weight)), deviation, hn::LoadU(d, out + i)), d,
        out + i);
  });
}

WeightedSums weighted_sums(const double* values, const double* weights, size_t size,
                           double centre) {
  const Block<double>::Tag d;
  auto deviations = Block<double>::zero();
  auto squares = deviations;
  size_t i = 0;
  for (; i + squares.size <= size; i += squares.size) {
    const auto deviation = [&](size_t at) HWY_ATTR {
      return hn::Sub(hn::LoadU(d, values + i + at), hn::Set(d, centre));
    };
    const auto weighted = [&](size_t at) HWY_ATTR {
      return hn::Mul(deviation(at), hn::LoadU(d, weights + i + at));
    };
    deviations.add(weighted);
    squares.add([&](size_t at) HWY_ATTR { return hn::Mul(weighted(at), deviation(at)); });
  }
  WeightedSums sums{deviations.sum(), squares.sum()};
  for (; i < size; ++i) {
    sums.deviations += weights[i] * (values[i] - centre);
    sums.squares += weights[i] * (values[i] - centre) * (values[i] - centre);
  }
  return sums;
}

}  // namespace
}  // namespace interlin::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interlin::kernels {
namespace {

HWY_EXPORT(transpose);
HWY_EXPORT(exponentiate);
HWY_EXPORT(subtract_greatest);
HWY_EXPORT(subtract_squares);
HWY_EXPORT(weighted_sums);

}  // namespace

void transpose(const double* in, std::size_t rows, std::size_t columns, double* out) {
  cap_instruction_set();
  HWY_DYNAMIC_DISPATCH(transpose)(in, rows, columns, out);
}

void exponentiate(double* values, std::size_t size, double least) {
  cap_instruction_set();
  HWY_DYNAMIC_DISPATCH(exponentiate)(values, size, least);
}

void subtract_greatest(double* values, std::size_t rows, std::size_t columns, double* greatest) {
  cap_instruction_set();
  HWY_DYNAMIC_DISPATCH(subtract_greatest)(values, rows, columns, greatest);
}

void subtract_squares(const double* values, std::size_t size, double centre, double weight,
                      double* out) {
  cap_instruction_set();
  HWY_DYNAMIC_DISPATCH(subtract_squares)(values, size, centre, weight, out);
}

WeightedSums weighted_sums(const double* values, const double* weights, std::size_t size,
                           double centre) {
  cap_instruction_set();
  return HWY_DYNAMIC_DISPATCH(weighted_sums)(values, weights, size, centre);
}

}  // namespace interlin::kernels
#endif
