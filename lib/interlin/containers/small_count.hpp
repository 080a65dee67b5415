#pragma once

#include <cstddef>
#include <type_traits>

namespace interlin {

/// Calls `run(count)`, compiled apart for each count from 1 to `Most`. A loop that is so short
/// costs more than what it does, unless it is unrolled.
template <std::size_t Most = 4, std::size_t Least = 1, class Run>
[[gnu::always_inline]] inline void with_small_count(std::size_t count, Run run) {
  if constexpr (Least > Most) {
    run(count);
  } else if (count == Least) {
    run(std::integral_constant<std::size_t, Least>());
  } else {
    with_small_count<Most, Least + 1>(count, run);
  }
}

}  // namespace interlin
