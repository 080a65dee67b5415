#include "aligner/markup/counterparts.hpp"

#include <cmath>
#include <random>
#include <vector>

#include <doctest/doctest.h>

namespace interlin::aligner {
namespace {

constexpr std::size_t length = 12;
constexpr Extent marked{3, 7};

/// From the definition: what a run holds of the marked words' links, less its costs.
double score_of(const std::vector<Pieces::Link>& links, Extent run) {
  double score = -0.1 * (run.end - run.start);
  for (const Pieces::Link& link : links) {
    if (link.target < run.start || link.target >= run.end) continue;
    score +=
        link.source >= marked.start && link.source < marked.end ? link.weight : -0.6 * link.weight;
  }
  return score;
}

}  // namespace

TEST_CASE("a tag's run is the best of all that are allowed") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    std::vector<Pieces::Link> links(20);
    std::vector<bool> is_linked(length);
    for (Pieces::Link& link : links) {
      link = {random() % length, random() % length, (1 + random() % 1000) / 1000.0};
      if (link.source >= marked.start && link.source < marked.end) is_linked[link.target] = true;
    }
    const std::size_t taken = random() % length;
    const auto group = [&](std::size_t token) -> std::size_t { return token / 3 % 2; };
    double best = -1;
    for (std::size_t first = 0; first < length; ++first) {
      for (std::size_t last = first; last < length && last != taken; ++last) {
        if (is_linked[first] && is_linked[last] && group(first) == group(last))
          best = std::max(best, score_of(links, {first, last + 1}));
      }
    }
    const Counterparts::Found found =
        Counterparts(links, length)
            .of_run(marked, {0, length}, [&](std::size_t token) { return token != taken; }, group);
    CHECK(found.score == doctest::Approx(best));
    if (best > -1) CHECK(score_of(links, found.run) == doctest::Approx(best));
  }
}

}  // namespace interlin::aligner
