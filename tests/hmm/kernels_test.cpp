#include <algorithm>
#include <cmath>
#include <numeric>
#include <ostream>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/discrete/random.hpp"
#include "interlin/kernels/linear.hpp"
#include "interlin/kernels/wide.hpp"
#include "tests/support/instruction_sets.hpp"

namespace interlin::kernels {
namespace {

using doctest::Approx;

/// Exactly `size` numbers, so that the address sanitiser sees any read past them.
template <class Number>
std::vector<Number> random_numbers(std::size_t size, std::uint64_t seed) {
  discrete::Random random(seed);
  std::vector<Number> numbers(size);
  for (Number& number : numbers) number = static_cast<Number>(random.uniform());
  return numbers;
}

template <class Number>
void check_matrix_kernels(std::size_t rows, std::size_t columns) {
  const auto in = random_numbers<Number>(rows, 1);
  const auto right = random_numbers<Number>(columns, 2);
  const auto matrix = random_numbers<Number>(rows * columns, 3);
  const MatrixView<Number> view{matrix.data(), rows, columns};
  std::vector<Number> sums(columns), maxima(columns), outer(matrix.size(), 1);
  std::vector<std::uint32_t> from(columns);
  linear<Number>()->product(in.data(), view, sums.data());
  linear<Number>()->max_product(in.data(), view, maxima.data(), from.data());
  linear<Number>()->add_outer_product(in.data(), view, right.data(), outer.data());

  const auto lefts = random_numbers<Number>(products_at_once * rows, 4);
  const auto rights = random_numbers<Number>(products_at_once * columns, 5);
  std::vector<Number> together(matrix.size(), 1);
  linear<Number>()->add_outer_products(lefts.data(), view, rights.data(), together.data());
  for (std::size_t cell = 0; cell < matrix.size(); ++cell) {
    double sum = 1;
    for (std::size_t k = 0; k < products_at_once; ++k) {
      sum += lefts[k * rows + cell / columns] * matrix[cell] * rights[k * columns + cell % columns];
    }
    CHECK(together[cell] == Approx(sum));
  }

  for (std::size_t j = 0; j < columns; ++j) {
    std::vector<Number> terms;
    for (std::size_t i = 0; i < rows; ++i) {
      terms.push_back(in[i] * matrix[i * columns + j]);
      CHECK(outer[i * columns + j] == Approx(1 + terms.back() * right[j]));
    }
    CHECK(sums[j] == Approx(std::accumulate(terms.begin(), terms.end(), 0.0)));
    CHECK(maxima[j] == std::ranges::max(terms));
    CHECK(from[j] == std::ranges::max_element(terms) - terms.begin());
  }
}

template <class Number>
void check_vector_kernels(std::size_t size) {
  const auto values = random_numbers<Number>(size, 1);
  const auto weights = random_numbers<Number>(size, 2);
  const double sum = std::inner_product(values.begin(), values.end(), weights.begin(), 0.0);
  std::vector<Number> row = values;
  CHECK(linear<Number>()->weigh_and_normalise(row.data(), weights.data(), size) == Approx(sum));
  for (std::size_t j = 0; j < size; ++j) CHECK(row[j] == Approx(values[j] * weights[j] / sum));

  std::vector<Number> alpha(size, 3), after(size);
  alpha.back() = 0;
  linear<Number>()->fold_backward(alpha.data(), values.data(), weights.data(), 2, after.data(),
                                  size);
  for (std::size_t j = 0; j < size; ++j) {
    CHECK(alpha[j] == Approx(j + 1 < size ? 3 * values[j] : 0));
    CHECK(after[j] == Approx(j + 1 < size ? 2 * values[j] * weights[j] : 0));
  }
}

TEST_CASE_TEMPLATE("the kernels agree with plain loops at every width", Number, float, double) {
  testing::for_each_instruction_set([](std::string_view instruction_set) {
    CAPTURE(instruction_set);
    for (std::size_t columns = 1; columns <= 90; ++columns) {
      check_matrix_kernels<Number>(1 + columns % 11, columns);
      if (columns <= 17) check_matrix_kernels<Number>(columns, columns);
      check_vector_kernels<Number>(columns);
    }
  });
}

TEST_CASE_TEMPLATE("of rows that differ by rounding alone, the first is best", Number, float,
                   double) {
  constexpr std::size_t columns = 21;
  const Number third = Number{1} / 3;
  const std::vector<Number> in{third / 2, third, std::nextafter(third, Number{1})};
  const std::vector<Number> matrix(in.size() * columns, 1);
  testing::for_each_instruction_set([&](std::string_view /*name*/) {
    std::vector<Number> maxima(columns);
    std::vector<std::uint32_t> from(columns);
    linear<Number>()->max_product(in.data(), {matrix.data(), in.size(), columns}, maxima.data(),
                                  from.data());
    CHECK(from == std::vector<std::uint32_t>(columns, 1));
  });
}

TEST_CASE("wide numbers agree with logarithms, far beyond the range of a double") {
  discrete::Random random(1);
  Wide product = 1;
  double logarithm = 0;
  for (int round = 0; round < 1000; ++round) {
    const double factor = std::exp(1000 * (random.uniform() - 0.6));
    const Wide next = product * factor;
    CHECK((next < product) == (factor < 1));
    CHECK(static_cast<double>(next / product) / factor == Approx(1).epsilon(1e-15));
    CHECK(log(product + next) == Approx(logarithm + std::log1p(factor)).epsilon(1e-12));
    product = next;
    logarithm += std::log(factor);
  }
  CHECK(logarithm < -50'000);
  CHECK(static_cast<double>(product) == 0);
  CHECK(log(product * 0) == -INFINITY);
  CHECK(log(product + 0) == log(product));
}

}  // namespace
}  // namespace interlin::kernels
