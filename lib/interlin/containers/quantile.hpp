#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace interlin {

/// The value that a `share` of them lie below, which is less than 1. There must be some.
template <class Value>
Value quantile(std::vector<Value> values, double share) {
  const auto wanted = values.begin() + static_cast<std::ptrdiff_t>(share * values.size());
  std::ranges::nth_element(values, wanted);
  return *wanted;
}

}  // namespace interlin
