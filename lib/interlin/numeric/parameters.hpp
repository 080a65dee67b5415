#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/discrete/parameters.hpp"
#include "interlin/options/names.hpp"

namespace interlin::numeric {

inline constexpr std::size_t max_columns = 4096;
/// The most numbers in a table.
inline constexpr std::size_t max_table_size = std::size_t{1} << 24;

enum class Emission { gaussian, mixture, poisson, multinomial };

enum class Covariance {
  /// A variance for each column.
  diagonal,
  /// A matrix.
  full,
  /// One matrix for all states; in a mixture, one for all the components of a state.
  tied,
  /// One variance for all columns.
  spherical,
};

/// The values that an emission can have.
enum class Support { any, counts };

/// What the rest of the library must know of an emission.
struct EmissionKind {
  Emission emission;
  std::string_view name;
  /// What a model's file calls its `Parameters::means`.
  std::string_view table;
  Support support;
};

inline constexpr std::array emission_kinds{
    EmissionKind{Emission::gaussian, "gaussian", "means", Support::any},
    EmissionKind{Emission::mixture, "mixture", "means", Support::any},
    EmissionKind{Emission::poisson, "poisson", "rates", Support::counts},
    EmissionKind{Emission::multinomial, "multinomial", "probabilities", Support::counts}};

inline const Names<Emission> emission_names = [] {
  Names<Emission> names;
  for (const EmissionKind& kind : emission_kinds) names.emplace_back(kind.name, kind.emission);
  return names;
}();
inline const Names<Covariance> covariance_names = {{"diag", Covariance::diagonal},
                                                   {"full", Covariance::full},
                                                   {"tied", Covariance::tied},
                                                   {"spherical", Covariance::spherical}};

inline std::string_view name_of(Emission value) { return name_in(emission_names, value); }
inline std::string_view name_of(Covariance value) { return name_in(covariance_names, value); }

/// All that defines a model whose states emit rows of numbers. Tables are flat, with the last index
/// running fastest.
struct Parameters {
  Emission emission = Emission::gaussian;
  Covariance covariance = Covariance::diagonal;
  std::vector<std::string> states = {};
  std::vector<std::string> columns = {};
  /// For a mixture: the Gaussians of each state.
  std::size_t components = 1;
  /// For a multinomial: what a row adds up to if it is drawn or has gaps; 0 if that is not known.
  std::size_t trials = 0;

  /// [state]
  std::vector<double> initial = {};
  /// [from][to]
  std::vector<double> transition = {};
  /// For a mixture: [state][component]
  std::vector<double> weights = {};
  /// [state][component][column]: means, Poisson rates, or a multinomial's probabilities.
  std::vector<double> means = {};
  /// [state][component], then [column] if diagonal and [column][column] if full. Tied, it is
  /// [column][column], after [state] in a mixture.
  std::vector<double> covariances = {};

  const EmissionKind& kind() const {
    return *std::ranges::find(emission_kinds, emission, &EmissionKind::emission);
  }
  bool is_normal() const { return emission == Emission::gaussian || emission == Emission::mixture; }
  bool has_matrices() const {
    return covariance == Covariance::full || covariance == Covariance::tied;
  }
  /// The number of rows in `means`.
  std::size_t emitters() const { return states.size() * components; }
  /// The states alone, as a Markov chain.
  discrete::Parameters chain() const {
    return {discrete::Kind::chain, states, states, initial, transition};
  }
  bool operator==(const Parameters&) const = default;
};

struct Table {
  /// As a model's file has it.
  std::string name;
  std::vector<std::size_t> shape;
  std::vector<double> Parameters::* values;

  std::size_t size() const;
};

/// The tables that a model of this kind has. Throws Error past a limit.
std::vector<Table> tables_of(const Parameters& parameters);

/// Throws an Error that names the first wrong name, shape or number.
void validate(const Parameters& parameters);

/// The number of values that can be chosen freely in a model of this shape.
std::size_t free_parameters(const Parameters& parameters);

}  // namespace interlin::numeric
