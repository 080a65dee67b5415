#pragma once

#include <string_view>
#include <vector>

// Arrays come and go as buffers, so that one build suits every version of NumPy.

namespace interlin::python {

template <class Value>
struct Array {
  std::vector<Value> values;
};

template <class Value>
std::vector<Value> values_in(std::string_view bytes) {
  std::vector<Value> values(bytes.size() / sizeof(Value));
  bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(Value));
  return values;
}

}  // namespace interlin::python
