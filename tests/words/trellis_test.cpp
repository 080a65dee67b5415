#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <tuple>
#include <vector>

#include "aligner/words/inference/move_counts.hpp"
#include "aligner/words/kernels/posteriors.hpp"
#include "aligner/words/kernels/weights.hpp"
#include "interlin/hmm/banded_trellis.hpp"
#include "interlin/kernels/banded.hpp"
#include "tests/support/conformance.hpp"

namespace interlin::aligner {
namespace {

using testing::Path;

std::vector<float> draw(std::mt19937& random, std::size_t count, float most) {
  std::vector<float> values(count);
  for (float& value : values) value = std::uniform_real_distribution<float>(0.01F, most)(random);
  return values;
}

JumpTable random_jumps(unsigned seed, Variant variant = Variant::best) {
  std::mt19937 random(seed);
  return {draw(random, MoveRows::count_size, 50), parts_of(variant).jumps};
}

/// A random pair whose source is given, with its paths' weights by definition. A state is a place,
/// or `places()` more for NULL.
class RandomPair {
 public:
  RandomPair(const JumpTable& jumps, int words, std::size_t steps)
      : random_(words * steps),
        words_(words),
        jumps_(jumps),
        given_(draw_classes(words)),
        predicted_(draw_classes(steps)),
        null_weights_(draw(random_, steps, 2)) {
    while (link_weights_.size() < steps) link_weights_.push_back(draw(random_, words, 5));
  }

  std::size_t places() const { return given_.size(); }
  std::size_t steps() const { return link_weights_.size(); }

  void lay_out(PairLanes& pairs, std::size_t lane) const {
    kernels::Band& band = pairs.bands.source;
    const auto at = [&](std::size_t place) { return place * band.lanes() + lane; };
    pairs.lengths.source[lane] = words_;
    pairs.lengths.target[lane] = static_cast<std::int32_t>(steps());
    for (std::size_t place = 0; place < places(); ++place)
      pairs.tokens.source[at(place)] = given_[place];
    for (std::size_t step = 0; step < steps(); ++step) {
      pairs.tokens.target[at(step + 1)] = predicted_[step + 1];
      pairs.null_weights.target[at(step + 1)] = null_weights_[step];
      for (int word = 0; word < words_; ++word)
        band.emissions(step)[at(word + 1)] = link_weights_[step][word];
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

 private:
  bool is_null(hmm::State state) const { return state >= places(); }
  int place_of(hmm::State state) const { return static_cast<int>(state % places()); }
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

  std::vector<WordClass> draw_classes(std::size_t count) {
    std::vector<WordClass> classes{WordClasses::sentence_start};
    while (classes.size() <= count) classes.push_back(1 + random_() % (WordClasses::count - 1));
    return classes;
  }

  std::mt19937 random_;
  int words_;
  const JumpTable& jumps_;
  std::vector<WordClass> given_;
  std::vector<WordClass> predicted_;
  std::vector<float> null_weights_;
  std::vector<std::vector<float>> link_weights_;
};

/// One pair is alone. Several fill the lanes in turn, so the first is always in lane 0.
PairLanes lanes_of(const JumpTable& jumps, const std::vector<RandomPair>& group) {
  const std::size_t lanes = group.size() == 1 ? 1 : kernels::lane_count();
  std::size_t places = 0;
  std::size_t steps = 0;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    places = std::max(places, group[lane % group.size()].places());
    steps = std::max(steps, group[lane % group.size()].steps());
  }
  PairLanes pairs;
  pairs.bands.source.reshape(lanes, places, steps);
  for (const Side side : both_sides) {
    pairs.tokens[side].resize((places + steps + 2) * kernels::most_lanes);
    pairs.null_weights[side].resize(pairs.tokens[side].size(), 1);
  }
  for (std::size_t lane = 0; lane < lanes; ++lane) group[lane % group.size()].lay_out(pairs, lane);
  weigh_moves(pairs, Side::source, jumps);
  return pairs;
}

std::vector<float> posteriors_of(kernels::Band& band, const RandomPair& first) {
  std::vector<float> all(first.steps() * first.places());
  for (std::size_t cell = 0; cell < all.size(); ++cell)
    all[cell] = band.posteriors(cell / first.places())[cell % first.places() * band.lanes()];
  return all;
}

void check_against_all_paths(const JumpTable& jumps, const std::vector<RandomPair>& group) {
  const RandomPair& pair = group.front();
  const auto weight = [&](const Path& path) { return pair.weight(path); };
  PairLanes alone = lanes_of(jumps, {pair});
  const hmm::BandedTrellis trellis(alone.bands.source);
  testing::Enumeration truth;
  testing::for_each_path(trellis, weight,
                         [&](const Path& path, double own) { truth.add(path, own); });
  hmm::Workspace<float> workspace;
  CHECK(std::exp(hmm::viterbi(trellis, workspace)) / truth.best == testing::close_to<float>(1));
  CHECK(pair.weight(workspace.path) / truth.best == testing::close_to<float>(1));

  const auto infer_and_count = [&] {
    PairLanes pairs = lanes_of(jumps, group);
    kernels::infer(pairs.bands.source, true);
    CHECK(std::exp(pairs.bands.source.log_likelihood(0)) / truth.total ==
          testing::close_to<float>(1));
    for (std::size_t cell = 0; const float posterior : posteriors_of(pairs.bands.source, pair)) {
      CHECK(posterior ==
            testing::close_to<float>(truth.states[{cell / pair.places(), cell % pair.places()}] /
                                     truth.total));
      ++cell;
    }
    std::vector<FixedCount> fixed(MoveRows::count_size);
    add_expected_moves(pairs, 0, Side::source, fixed);
    std::vector<double> counts(fixed.size());
    std::ranges::transform(fixed, counts.begin(), from_fixed);
    return counts;
  };
  testing::check_counts(
      trellis, weight,
      [&](const Path& path, double share, auto& counts) { pair.count(path, share, counts); },
      infer_and_count, (pair.places() + 4.0) * pair.steps() * count_unit);
}

TEST_CASE("a pair's walk agrees with the sum over its paths, alone and beside others") {
  unsigned seed = 0;
  // Around the width of the band and of the vectors.
  for (const int words : {1, 2, 7, 8, 15, 16, 35}) {
    for (const std::size_t steps : {1, 2, 3}) {
      CAPTURE(words);
      CAPTURE(steps);
      ++seed;
      const JumpTable jumps = random_jumps(seed, seed % 4 != 0 ? Variant::best : Variant::vogel);
      check_against_all_paths(jumps, {{jumps, words, steps}});
      check_against_all_paths(jumps, {{jumps, words, steps}, {jumps, words + 9, 5}, {jumps, 1, 1}});
    }
  }
}

TEST_CASE("a pair's results have the same bits under every instruction set, and in any company") {
  const JumpTable jumps = random_jumps(1);
  for (const int words : {3, 15, 16, 70}) {
    const RandomPair pair(jumps, words, 40);
    std::set<std::tuple<std::vector<float>, std::vector<float>, std::vector<FixedCount>, double>>
        results;
    testing::for_each_instruction_set([&](std::string_view /*name*/) {
      for (const auto& group :
           {std::vector{pair}, {pair, {jumps, 90, 7}}, {pair, {jumps, 2, 60}}}) {
        PairLanes pairs = lanes_of(jumps, group);
        kernels::Band& band = pairs.bands.source;
        choose_freely(pairs, Side::source, true);
        const std::vector<float> free = posteriors_of(band, pair);
        band.least_counted = 0.03F;
        kernels::infer(band, true);
        discourage_revisits(band, 1.5F);
        std::vector<FixedCount> counts(MoveRows::count_size);
        add_expected_moves(pairs, 0, Side::source, counts);
        results.emplace(free, posteriors_of(band, pair), counts, band.log_likelihood(0));
      }
    });
    CHECK(results.size() == 1);
  }
}

TEST_CASE("discouraging revisits follows its formula") {
  const JumpTable jumps = random_jumps(1);
  const RandomPair pair(jumps, 20, 5);
  PairLanes pairs = lanes_of(jumps, {pair});
  kernels::Band& band = pairs.bands.source;
  kernels::infer(band, false);
  std::vector<double> expected(band.posteriors(0), band.posteriors(0) + pair.places());
  const double unlinked = 1 - std::accumulate(expected.begin(), expected.end(), 0.0);
  for (std::size_t place = 0; place < pair.places(); ++place) {
    double x = 0;
    for (std::size_t step = 1; step < pair.steps(); ++step) x += 1.5 * band.posteriors(step)[place];
    expected[place] /= 1 + x + x * x / 2;
  }
  const double total = std::accumulate(expected.begin(), expected.end(), unlinked);
  discourage_revisits(band, 1.5F);
  for (std::size_t place = 0; place < pair.places(); ++place)
    CHECK(band.posteriors(0)[place] == testing::close_to<float>(expected[place] / total));
}

}  // namespace
}  // namespace interlin::aligner
