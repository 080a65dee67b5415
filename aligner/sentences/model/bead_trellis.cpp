#include "aligner/sentences/model/bead_trellis.hpp"

#include <algorithm>

#include "interlin/kernels/ties.hpp"

namespace interlin::aligner::beads {
namespace {

constexpr auto all_moves = [] {
  std::array<Move, most_moves> moves{{{skip_source, {1, 0}},
                                      {skip_target, {0, 1}},
                                      {block_source, {1, 0}},
                                      {block_target, {0, 1}}}};
  for (std::uint32_t size = 2; size <= largest_bead; ++size) {
    for (std::uint32_t source = 1; source < size; ++source) {
      moves[moves_below(size) + source - 1] = {paired, {source, size - source}};
    }
  }
  return moves;
}();

}  // namespace

std::span<const Move> moves_up_to(std::uint32_t largest) {
  return std::span(all_moves).first(moves_below(largest + 1));
}

BeadTrellis::BeadTrellis(const Band& band, std::uint32_t largest, const Runs& runs,
                         std::vector<double>& weights)
    : band_(band), largest_(largest), moves_(moves_up_to(largest)), runs_(runs) {
  weights.assign(moves_.size() * band.cells(), 0);
  weights_ = weights;
  std::size_t widest = 0;
  for (std::size_t step = 0; step < length(); ++step) widest = std::max(widest, band.width(step));
  ones_.assign((paired + largest) * widest, 1);
  by_kind_.resize((kinds + 1) * widest);
}

double& BeadTrellis::weight(const Bead& bead) const {
  return weights(moves_below(size_of(bead.shape)) + bead.shape.source - 1)[band_.cell(bead.start)];
}

void BeadTrellis::initial(std::span<double> out) const {
  std::ranges::fill(out, 0);
  std::ranges::copy(runs_.start, out.begin());
}

void BeadTrellis::final(std::span<double> out) const { std::ranges::copy(runs_.end, out.begin()); }

template <class Visit>
void BeadTrellis::for_each_fan(std::size_t step, Visit visit) const {
  const std::size_t diagonal = step - 1;
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    const auto [kind, shape] = moves_[move];
    const Range starts = band_.starts_of(shape, diagonal);
    if (starts.size() == 0) continue;
    const std::size_t arrival = band_.cell(band_.corner(diagonal, starts.first) + shape);
    visit(Fan{move, starts.first, kind * band_.width(step) + arrival - band_.first_cell(step),
              weights(move).subspan(band_.first_cell(diagonal) + starts.first, starts.size()),
              kind * band_.width(diagonal) + starts.first});
  }
}

void BeadTrellis::depart(std::size_t step, std::span<const double> in) const {
  const std::size_t corners = band_.width(step - 1);
  double* const ended = by_kind_.data() + kinds * corners;
  std::fill_n(ended, corners, 0);
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    const double ends = 1 - runs_.stay[kind];
    for (std::size_t x = 0; x < corners; ++x) ended[x] += ends * in[kind * corners + x];
  }
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    const double open = runs_.open[kind];
    const double stay = runs_.stay[kind];
    for (std::size_t x = 0; x < corners; ++x) {
      by_kind_[kind * corners + x] = open * ended[x] + stay * in[kind * corners + x];
    }
  }
}

void BeadTrellis::forward(std::size_t step, std::span<const double> in,
                          std::span<double> out) const {
  std::ranges::fill(out, 0);
  std::ranges::copy(in.subspan(kinds * band_.width(step - 1)),
                    out.begin() + paired * band_.width(step));
  depart(step, in);
  for_each_fan(step, [&](const Fan& fan) {
    for (std::size_t x = 0; x < fan.weights.size(); ++x) {
      out[fan.first_state + x] += by_kind_[fan.first_place + x] * fan.weights[x];
    }
  });
}

void BeadTrellis::backward(std::size_t step, std::span<const double> in,
                           std::span<double> out) const {
  const std::size_t corners = band_.width(step - 1);
  std::copy_n(in.begin() + paired * band_.width(step), out.size() - kinds * corners,
              out.begin() + kinds * corners);
  std::fill_n(by_kind_.begin(), (kinds + 1) * corners, 0);
  for_each_fan(step, [&](const Fan& fan) {
    for (std::size_t x = 0; x < fan.weights.size(); ++x) {
      by_kind_[fan.first_place + x] += fan.weights[x] * in[fan.first_state + x];
    }
  });
  double* const opened = by_kind_.data() + kinds * corners;
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    const double open = runs_.open[kind];
    for (std::size_t x = 0; x < corners; ++x) opened[x] += open * by_kind_[kind * corners + x];
  }
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    const double stay = runs_.stay[kind];
    for (std::size_t x = 0; x < corners; ++x) {
      out[kind * corners + x] = (1 - stay) * opened[x] + stay * by_kind_[kind * corners + x];
    }
  }
}

void BeadTrellis::best_predecessors(std::size_t step, std::span<const double> in,
                                    std::span<double> out, std::span<hmm::State> from) const {
  const std::size_t corners = band_.width(step - 1);
  std::ranges::fill(out, 0);
  std::ranges::fill(from, 0);
  const auto offer = [&](std::size_t origin, double weight, std::size_t state) {
    if (!kernels::outweighs(weight, out[state])) return;
    out[state] = weight;
    from[state] = origin;
  };
  for_each_fan(step, [&](const Fan& fan) {
    for (std::size_t x = 0; x < fan.weights.size(); ++x) {
      for (std::size_t kind = 0; kind < kinds && fan.weights[x] > 0; ++kind) {
        const std::size_t origin = kind * corners + fan.first_corner + x;
        offer(origin, in[origin] * runs_(kind, moves_[fan.move].kind) * fan.weights[x],
              fan.first_state + x);
      }
    }
  });
  for (std::size_t origin = kinds * corners; origin < in.size(); ++origin) {
    offer(origin, in[origin], paired * band_.width(step) + origin - kinds * corners);
  }
}

void BeadTrellis::count_transitions(std::size_t step, std::span<const double> before,
                                    std::span<const double> after, Counts& counts) const {
  depart(step, before);
  for_each_fan(step, [&](const Fan& fan) {
    const auto posterior_at = [&](std::size_t x) {
      return by_kind_[fan.first_place + x] * fan.weights[x] * after[fan.first_state + x];
    };
    // Sums that do not wait for each other.
    std::array<double, 4> sums{};
    std::size_t x = 0;
    for (; x + sums.size() <= fan.weights.size(); x += sums.size()) {
      for (std::size_t lane = 0; lane < sums.size(); ++lane) sums[lane] += posterior_at(x + lane);
    }
    for (; x < fan.weights.size(); ++x) sums[0] += posterior_at(x);
    const double sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    const bool has_likely = sum > counts.least_probability && moves_[fan.move].kind == paired;
    for (x = 0; has_likely && x < fan.weights.size(); ++x) {
      if (posterior_at(x) <= counts.least_probability) continue;
      counts.beads.push_back({band_.corner(step - 1, fan.first_corner + x), moves_[fan.move].shape,
                              static_cast<float>(std::min(posterior_at(x), 1.0))});
    }
    counts.moves[fan.move] += sum;
  });
}

Beads BeadTrellis::beads_on(std::span<const hmm::State> path) const {
  Beads beads;
  Corner last = band_.start();
  for (std::size_t step = 1; step < path.size(); ++step) {
    const std::size_t kind = path[step] / band_.width(step);
    if (kind >= kinds) continue;
    const Corner corner = band_.corner(step, path[step] % band_.width(step));
    beads.push_back({last, corner - last});
    last = corner;
  }
  return beads;
}

}  // namespace interlin::aligner::beads
