#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <vector>

#include "aligner/words/inference/alignment_trellis.hpp"
#include "aligner/words/kernels/fertility.hpp"
#include "tests/support/conformance.hpp"

namespace interlin::aligner {
namespace {

using testing::Path;

/// A random pair under a random model of word order, with its paths' weights by definition.
class RandomPair {
 public:
  RandomPair(unsigned seed, int words, std::size_t steps, Variant variant)
      : random_(seed),
        words_(words),
        jumps_(draw(MoveRows::count_size, 50), parts_of(variant).jumps),
        given_(draw_classes(words)),
        predicted_(draw_classes(steps)),
        null_weights_(draw(steps, 2)) {
    trellis.reset(jumps_, given_, predicted_);
    for (std::size_t step = 0; step < steps; ++step) {
      trellis.open_step(step, null_weights_[step]);
      std::ranges::copy(link_weights_.emplace_back(draw(words, 5)),
                        trellis.link_weights(step).begin());
    }
  }

  double weight(const Path& path) const {
    double weight = 1;
    int place = 0;
    for (std::size_t step = 0; step < path.size(); ++step) {
      const int next = place_of(path[step]);
      if (is_null(path[step]) ? next != place : next < 1 || next > words_) return 0;
      const std::size_t move = move_of(place, path[step]);
      weight *= jumps_.rows[MoveRows::moving(predicted_[step + 1])][move] *
                jumps_.rows[MoveRows::following(predicted_[step])][move];
      weight *= move == null_move ? jumps_.null_probability * null_weights_[step]
                                  : (1 - jumps_.null_probability) * jump(place, next) *
                                        link_weights_[step][next - 1];
      place = next;
    }
    const int to_end = words_ + 1 - place;
    const int sharing = to_end >= far_jump ? words_ + 2 - far_jump : 1;
    return weight * jumps_.rows[MoveRows::ending][bucket_of(to_end)] / sharing;
  }

  void count(const Path& path, double share, std::vector<double>& counts) const {
    int place = 0;
    const auto add = [&](std::size_t row, std::size_t move) {
      counts[row * move_kinds + move] += share;
    };
    for (std::size_t step = 0; step < path.size(); ++step) {
      const std::size_t move = move_of(place, path[step]);
      if (move != null_move) add(MoveRows::leaving(given_[place]), move);
      add(MoveRows::moving(predicted_[step + 1]), move);
      add(MoveRows::following(predicted_[step]), move);
      place = place_of(path[step]);
    }
    add(MoveRows::ending, bucket_of(words_ + 1 - place));
  }

  AlignmentTrellis trellis;

 private:
  bool is_null(hmm::State state) const { return state >= trellis.places(); }
  int place_of(hmm::State state) const { return static_cast<int>(state % trellis.places()); }
  std::size_t move_of(int place, hmm::State state) const {
    return is_null(state) ? null_move : bucket_of(place_of(state) - place);
  }

  /// A bucket's probability, shared among its places, out of the buckets that have any.
  double jump(int from, int to) const {
    std::array<int, jump_buckets> places{};
    for (int place = 1; place <= words_; ++place) ++places[bucket_of(place - from)];
    const MoveRow& row = jumps_.rows[MoveRows::leaving(given_[from])];
    double total = 0;
    for (std::size_t bucket = 0; bucket < jump_buckets; ++bucket) {
      if (places[bucket] > 0) total += row[bucket];
    }
    const std::size_t bucket = bucket_of(to - from);
    return (1 - jumps_.uniform_share) * row[bucket] / places[bucket] / total +
           jumps_.uniform_share / words_;
  }

  std::vector<float> draw(std::size_t count, float most) {
    std::vector<float> values(count);
    for (float& value : values) value = std::uniform_real_distribution<float>(0.01F, most)(random_);
    return values;
  }
  std::vector<WordClass> draw_classes(std::size_t count) {
    std::vector<WordClass> classes{WordClasses::sentence_start};
    while (classes.size() <= count) classes.push_back(1 + random_() % (WordClasses::count - 1));
    return classes;
  }

  std::mt19937 random_;
  int words_;
  JumpTable jumps_;
  std::vector<WordClass> given_;
  std::vector<WordClass> predicted_;
  std::vector<float> null_weights_;
  std::vector<std::vector<float>> link_weights_;
};

std::vector<double> expected_moves(const AlignmentTrellis& trellis) {
  hmm::Workspace<float> workspace;
  std::vector<FixedCount> fixed(MoveRows::count_size);
  std::vector<std::uint32_t> origins;
  MoveTally tally{fixed, workspace.table, 0, origins};
  hmm::count_posteriors(trellis, workspace, tally);
  trellis.count_edges(tally);
  std::vector<double> counts(fixed.size());
  std::ranges::transform(fixed, counts.begin(), from_fixed);
  return counts;
}

TEST_CASE("the aligner's trellis conforms") {
  unsigned seed = 0;
  // Around the width of the band and of the vectors.
  for (const int words : {1, 2, 7, 8, 15, 16, 35}) {
    for (const std::size_t steps : {1, 2, 3}) {
      CAPTURE(words);
      CAPTURE(steps);
      ++seed;
      const RandomPair pair(seed, words, steps, seed % 4 != 0 ? Variant::best : Variant::vogel);
      const auto weight = [&](const Path& path) { return pair.weight(path); };
      testing::check_conformance(pair.trellis, weight);
      testing::check_counts(
          pair.trellis, weight,
          [&](const Path& path, double share, auto& counts) { pair.count(path, share, counts); },
          [&] { return expected_moves(pair.trellis); }, (words + 1.0) * steps * count_unit);
    }
  }
}

TEST_CASE("the aligner's posteriors have the same bits under every instruction set") {
  for (const int words : {3, 15, 16, 70}) {
    std::set<std::vector<float>> results;
    testing::for_each_instruction_set([&](std::string_view /*name*/) {
      const RandomPair pair(words, words, 9, Variant::best);
      hmm::Workspace<float> workspace;
      hmm::posteriors(pair.trellis, workspace);
      float* const first = workspace.table[0].data();
      discourage_revisits(pair.trellis.band(), first, pair.trellis.length(), 1.5F);
      results.emplace(first, first + pair.trellis.length() * pair.trellis.width(0));
    });
    CHECK(results.size() == 1);
  }
}

TEST_CASE("discouraging revisits follows its formula") {
  const RandomPair pair(1, 20, 5, Variant::best);
  const std::size_t places = pair.trellis.places();
  testing::for_each_instruction_set([&](std::string_view /*name*/) {
    hmm::Workspace<float> workspace;
    hmm::posteriors(pair.trellis, workspace);
    const hmm::StepTable<float> before = workspace.table;
    discourage_revisits(pair.trellis.band(), workspace.table[0].data(), before.length(), 1.5F);
    std::vector<double> expected(before[0].begin(), before[0].end());
    for (std::size_t place = 0; place < places; ++place) {
      double x = 0;
      for (std::size_t step = 1; step < before.length(); ++step) x += 1.5 * before[step][place];
      expected[place] /= 1 + x + x * x / 2;
    }
    const double total = std::accumulate(expected.begin(), expected.end(), 0.0);
    for (std::size_t state = 0; state < expected.size(); ++state) {
      CHECK(workspace.table[0][state] == testing::close_to<float>(expected[state] / total));
    }
  });
}

}  // namespace
}  // namespace interlin::aligner
