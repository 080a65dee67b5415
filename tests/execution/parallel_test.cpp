#include "interlin/execution/parallel.hpp"

#include <ostream>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/error.hpp"

namespace interlin {
namespace {

TEST_CASE("a pipeline keeps its order, and passes on an error") {
  for (const int threads : {1, 2, 7}) {
    std::vector<std::size_t> squares;
    const auto square_below = [&](std::size_t limit) {
      map_in_order<std::size_t>(
          threads, 1000,
          [&](std::size_t index, std::size_t& square) {
            if (index >= limit) throw Error("too large");
            square = index * index;
          },
          [&](std::size_t, std::size_t square) { squares.push_back(square); });
    };
    square_below(1000);
    REQUIRE(squares.size() == 1000);
    for (std::size_t index = 0; index < 1000; ++index) CHECK(squares[index] == index * index);
    CHECK_THROWS_WITH_AS(square_below(500), "too large", Error);

    std::vector<int> visits(1000);
    parallel_for(threads, visits.size(), [&](std::size_t index) { ++visits[index]; });
    CHECK(visits == std::vector(1000, 1));
  }
}

}  // namespace
}  // namespace interlin
