#pragma once

#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace interlin {

/// Values sorted into numbered groups, in linear time. Within a group they keep their order.
template <class Value>
struct Grouping {
  std::vector<Value> values;
  std::vector<std::size_t> starts;

  /// `list(put)` must call `put(group, value)` for every value. It is called twice.
  template <class List>
  void build(std::size_t groups, List list) {
    starts.assign(groups + 2, 0);
    list([&](std::size_t group, const Value&) { ++starts[group + 2]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    values.resize(starts.back());
    list([&](std::size_t group, const Value& value) { values[starts[group + 1]++] = value; });
    starts.pop_back();
  }

  std::span<const Value> operator[](std::size_t group) const {
    return {values.data() + starts[group], starts[group + 1] - starts[group]};
  }
};

}  // namespace interlin
