#pragma once

#include <cstddef>

// Arithmetic down the columns of a block of measurements. Arrays may have any length and alignment.
// The last digits depend on the instruction set.

namespace interlin::kernels {

/// out[j][i] = in[i][j], where `in` has these rows and columns.
void transpose(const double* in, std::size_t rows, std::size_t columns, double* out);

/// values[i] = exp(max(values[i], least)), for values up to 0. -∞ gives 0.
void exponentiate(double* values, std::size_t size, double least);

/// Takes from each of `rows` rows its greatest, and keeps that in `greatest`: 0 where all are -∞.
/// The columns lie one after another.
void subtract_greatest(double* values, std::size_t rows, std::size_t columns, double* greatest);

/// out[i] -= weight · (values[i] - centre)²
void subtract_squares(const double* values, std::size_t size, double centre, double weight,
                      double* out);

struct WeightedSums {
  double deviations;
  double squares;
};

/// Σ weights[i] · d and Σ weights[i] · d², where d is values[i] - centre.
WeightedSums weighted_sums(const double* values, const double* weights, std::size_t size,
                           double centre);

}  // namespace interlin::kernels
