#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace interlin::discrete {

inline constexpr std::size_t max_states = 4096;
inline constexpr std::size_t max_symbols = std::size_t{1} << 20;
/// The most numbers in the table of emissions.
inline constexpr std::size_t max_emissions = std::size_t{1} << 24;
/// How far from 1 the sum of a row may be.
inline constexpr double row_sum_tolerance = 1e-5;

enum class Kind {
  /// The states are seen: `symbols` equals `states`.
  chain,
  /// Each state emits a symbol.
  state_emission,
  /// Each transition emits a symbol, so T symbols have T + 1 states.
  arc_emission,
};

/// All that defines a discrete model. Tables are flat, with the last index running fastest.
struct Parameters {
  Kind kind = Kind::state_emission;
  std::vector<std::string> states;
  std::vector<std::string> symbols;
  /// [state]
  std::vector<double> initial = {};
  /// [from][to]
  std::vector<double> transition = {};
  /// [state][symbol] or [from][to][symbol]; empty for a chain.
  std::vector<double> emission = {};

  /// The number of rows in `emission`.
  std::size_t emitters() const;
  bool operator==(const Parameters&) const = default;
};

/// The model in which every distribution is even. Throws Error past a limit.
Parameters even_parameters(Kind kind, std::vector<std::string> states,
                           std::vector<std::string> symbols);

/// Throws Error if there are no states or symbols, or more than the limits allow.
void check_size(const Parameters& parameters);

/// Throws an Error that names the first wrong name, shape, probability or row. An arc that is never
/// taken may have emissions that are all 0.
void validate(const Parameters& parameters);

/// Two parts of that. `name()` says which row of probabilities this is.
void check_shape(const std::string& table, std::size_t size, std::size_t expected);
void check_row(std::span<const double> row, bool may_be_unused,
               const std::function<std::string()>& name);

/// The number of values that can be chosen freely in a model of this shape.
std::size_t free_parameters(const Parameters& parameters);

}  // namespace interlin::discrete
