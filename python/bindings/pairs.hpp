#pragma once

#include <utility>

#include "interlin/aligner/links.hpp"
#include "interlin/aligner/side.hpp"
#include "python/bindings/bindings.hpp"

namespace interlin::python {

/// What has a `source` and a `target` is a pair of the two in Python.
template <class Sides>
class PairCaster {
  using Pair = std::pair<decltype(Sides::source), decltype(Sides::target)>;
  using Caster = py::detail::make_caster<Pair>;

 public:
  PYBIND11_TYPE_CASTER(Sides, Caster::name);

  bool load(py::handle given, bool converts) {
    Caster pair;
    if (!pair.load(given, converts)) return false;
    std::tie(value.source, value.target) = static_cast<Pair>(std::move(pair));
    return true;
  }
  static py::handle cast(const Sides& sides, py::return_value_policy policy, py::handle parent) {
    return Caster::cast(Pair(sides.source, sides.target), policy, parent);
  }
};

}  // namespace interlin::python

template <class Value>
class pybind11::detail::type_caster<interlin::aligner::BySide<Value>>
    : public interlin::python::PairCaster<interlin::aligner::BySide<Value>> {};
template <>
class pybind11::detail::type_caster<interlin::aligner::Link>
    : public interlin::python::PairCaster<interlin::aligner::Link> {};
