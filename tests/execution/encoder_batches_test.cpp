#include <algorithm>
#include <functional>
#include <numeric>
#include <ostream>
#include <random>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/execution/encoder_source.hpp"

namespace interlin {
namespace {

TEST_CASE("an encoder's batches hold each sentence once, by length, and end when they are full") {
  constexpr std::size_t full = 4096;
  std::minstd_rand random(1);
  for (const std::size_t longest : {0, 3, 60, 9000}) {
    for (const std::size_t count : {0, 1, 5000}) {
      std::vector<std::size_t> lengths(count);
      std::ranges::generate(lengths, [&] { return random() % (longest + 1); });
      std::vector<std::size_t> expected = lengths;
      std::ranges::sort(expected);

      std::vector<std::size_t> found;
      for (const auto batch : encoder_batches(lengths, std::identity())) {
        REQUIRE_FALSE(batch.empty());
        found.insert(found.end(), batch.begin(), batch.end());
        const std::size_t tokens = std::reduce(batch.begin(), batch.end());
        CHECK(tokens - batch.back() < full);
        CHECK((tokens >= full || found.size() == count));
      }
      CHECK(found == expected);
    }
  }
}

}  // namespace
}  // namespace interlin
