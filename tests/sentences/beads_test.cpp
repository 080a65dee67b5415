#include <cmath>
#include <random>
#include <vector>

#include <doctest/doctest.h>

#include "aligner/sentences/model/bead_trellis.hpp"
#include "aligner/sentences/search/corridor.hpp"
#include "aligner/sentences/search/landmarks.hpp"
#include "tests/support/conformance.hpp"

namespace interlin::aligner::beads {
namespace {

using testing::Path;

/// A small model, with the weight of a path of states worked out from its moves.
struct Case {
  Case(std::vector<Range> rows, std::uint32_t largest, unsigned seed)
      : band({2, 1}, std::move(rows)),
        random(seed),
        runs(draw_runs()),
        trellis(band, largest, runs, weights) {
    for (double& weight : weights) weight = draw();
  }

  double draw() { return std::uniform_real_distribution(0.1, 0.9)(random); }
  Runs draw_runs() {
    Runs drawn{};
    for (auto* row : {&drawn.open, &drawn.stay, &drawn.start, &drawn.end}) {
      for (double& value : *row) value = draw();
    }
    return drawn;
  }

  /// Calls `visit(move)` for each move of a path, and returns the path's weight.
  template <class Visit>
  double follow(const Path& path, Visit visit) const {
    if (path[0] >= kinds) return 0;
    double weight = runs.start[path[0]];
    Corner corner = band.start();
    for (std::size_t step = 0, kind = path[0];;) {
      std::size_t next = step + 1;
      if (next == path.size()) return weight * runs.end[kind];
      while (path[next] >= kinds * band.width(next)) ++next;
      const Corner end = band.corner(next, path[next] % band.width(next));
      const std::size_t next_kind = path[next] / band.width(next);
      const auto move = std::ranges::find_if(trellis.moves(), [&](const Move& each) {
        return each.kind == next_kind && corner + each.shape == end;
      });
      if (move == trellis.moves().end()) return 0;
      for (std::size_t between = step + 1; between < next; ++between) {
        if (path[between] !=
            paired * band.width(between) + band.cell(end) - band.first_cell(between))
          return 0;
      }
      visit(move - trellis.moves().begin());
      weight *= runs(kind, next_kind) *
                trellis.weights(move - trellis.moves().begin())[band.cell(corner)];
      step = next;
      kind = next_kind;
      corner = end;
    }
  }

  Band band;
  std::mt19937 random;
  Runs runs;
  std::vector<double> weights;
  BeadTrellis trellis;
};

TEST_CASE("the trellis of beads conforms, in whole and in narrow bands") {
  const std::vector<std::vector<Range>> bands = {{{1, 2}},
                                                 {{1, 3}, {1, 3}},
                                                 {{1, 4}, {1, 4}, {1, 4}},
                                                 {{1, 3}, {2, 4}, {2, 5}},
                                                 {{1, 2}, {1, 2}, {1, 3}, {2, 3}}};
  for (unsigned index = 0; index < bands.size(); ++index) {
    CAPTURE(index);
    const Case model(bands[index], 3 + index % 2, index);
    const auto weight_of = [&](const Path& path) { return model.follow(path, [](auto) {}); };
    testing::check_conformance(model.trellis, weight_of);
    testing::check_counts(
        model.trellis, weight_of,
        [&](const Path& path, double share, std::vector<double>& counts) {
          model.follow(path, [&](std::size_t move) { counts[move] += share; });
        },
        [&] {
          hmm::Workspace<double> workspace;
          BeadTrellis::Counts counts;
          hmm::count_posteriors(model.trellis, workspace, counts);
          return counts.moves;
        });
  }
}

TEST_CASE("the pieces of a corridor join up, keep to their size and hold every landmark") {
  std::mt19937 random(1);
  const Corridor corridor{.margin = 6, .leeway = 10, .most_cells = 2000};
  for (int round = 0; round < 100; ++round) {
    const auto step = [&] {
      return static_cast<std::uint32_t>(1 + (random() % 20 == 0 ? random() % 500 : random() % 2));
    };
    std::vector<Corner> chain{{step(), step()}};
    while (random() % 60 != 0) chain.push_back(chain.back() + Shape{step(), step()});
    const Corner end = chain.back() + Shape{step(), step()};

    Corner reached;
    std::size_t held = 0;
    for (const std::vector<Corner>& piece : corridor.pieces(chain, end)) {
      const Band band = corridor.band(piece);
      CHECK(band.start() == reached);
      CHECK(band.cells() < 2 * corridor.most_cells);
      reached = band.end();
      for (; held < chain.size() && size_of(chain[held]) <= size_of(reached); ++held) {
        const std::size_t diagonal = size_of(chain[held] - band.start());
        CHECK(band.cell(chain[held]) - band.first_cell(diagonal) < band.width(diagonal));
      }
      for (std::size_t diagonal = 0; diagonal < band.diagonals(); ++diagonal)
        CHECK(band.width(diagonal) > 0);
    }
    CHECK(reached == end);
  }
}

TEST_CASE("a chain jumps over a missing chapter, and leaves out a stray landmark") {
  std::vector<Landmark> landmarks;
  std::vector<Corner> expected;
  for (std::uint32_t source = 0; source < 200; source += 4) {
    expected.push_back({source, source < 100 ? source : source + 500});
    landmarks.push_back({expected.back(), 6});
    if (source == 96) landmarks.push_back({{98, 300}, 8});
  }
  CHECK(chain_landmarks(landmarks, {200, 700}) == expected);
}

}  // namespace
}  // namespace interlin::aligner::beads
