#include "interlin/numeric/model.hpp"

#include <algorithm>
#include <utility>

#include "interlin/numeric/emissions/emissions.hpp"

namespace interlin::numeric {
namespace {

std::shared_ptr<const Emissions> emissions_of(const Parameters& model) {
  switch (model.emission) {
    case Emission::mixture:
      return mixture_emissions(model);
    case Emission::poisson:
      return poisson_emissions(model);
    case Emission::multinomial:
      return multinomial_emissions(model);
    case Emission::gaussian:
      break;
  }
  return gaussian_emissions(model);
}

}  // namespace

Model::Model(Parameters parameters) : parameters_(std::move(parameters)) {
  validate(parameters_);
  transitions_ = {states(), parameters_.transition};
  emissions_ = emissions_of(parameters_);
  is_dense_ = std::ranges::min(parameters_.transition) >= least_dense;
}

}  // namespace interlin::numeric
