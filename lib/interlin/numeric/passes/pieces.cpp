#include "interlin/numeric/passes/pieces.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "interlin/discrete/model.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/hmm/backward.hpp"
#include "interlin/hmm/forward.hpp"

namespace interlin::numeric {
namespace {

using Vector = std::vector<double>;

constexpr std::size_t least_piece_rows = 2048;
constexpr std::size_t most_piece_rows = 16384;
/// Well below half of that, so that a window stays inside its stretch.
constexpr std::size_t widest_window = 2048;

enum class Way { forwards, backwards };

/// Carries α or β across stretches, for one thread.
class Carrier {
 public:
  Carrier(const Model& model, const Series& series) : model_(model), series_(series) {}

  /// α at the stretch's last row, or β at the row before its first. If no path gets through, any
  /// will do: the stretch reports that itself.
  Vector across(const Stretch& stretch, Way way) {
    densities_.compute(model_, series_, {&stretch, 1});
    const Vector carried = carry(stretch, way);
    return carried.empty() ? Vector(model_.states(), 1.0 / model_.states()) : carried;
  }

  /// The same at a `cut`, from the rows near it alone. A chain soon forgets: once every state at
  /// the far end of a window leads to one result, so does the truth. Empty if that takes too long.
  Vector at(std::size_t cut, Way way) {
    for (std::size_t rows = 16; rows <= std::min(widest_window, most_piece_rows / model_.states());
         rows *= 2) {
      const std::size_t first = way == Way::forwards ? cut - rows : cut;
      Vector agreed = agreed_across({first, first + rows, Vector(model_.states(), 1.0)}, way);
      if (!agreed.empty()) return agreed;
    }
    return {};
  }

 private:
  Vector agreed_across(Stretch window, Way way) {
    densities_.compute(model_, series_, {&window, 1});
    Vector& far_end = way == Way::forwards ? window.before : window.after;
    Vector agreed;
    for (std::size_t state = 0; state < model_.states(); ++state) {
      far_end.assign(model_.states(), 0);
      far_end[state] = 1;
      const Vector carried = carry(window, way);
      if (agreed.empty()) agreed = carried;
      const auto is_close = [](double a, double b) { return std::abs(a - b) <= 1e-12 * a; };
      if (!carried.empty() && !std::ranges::equal(agreed, carried, is_close)) return {};
    }
    return agreed;
  }

  Vector carry(const Stretch& stretch, Way way) try {
    const Trellis trellis(model_, densities_, stretch);
    way == Way::forwards ? hmm::forward(trellis, workspace_) : hmm::backward(trellis, workspace_);
    const auto row = workspace_.table[way == Way::forwards ? trellis.length() - 1 : 0];
    return {row.begin(), row.end()};
  } catch (const hmm::ImpossibleSequence&) {
    return {};
  }

  const Model& model_;
  const Series& series_;
  Densities densities_;
  hmm::Workspace<double> workspace_;
};

}  // namespace

Pieces::Pieces(const Series& series, std::size_t states, bool cut) : series_(series) {
  std::size_t origin = 0;
  for (std::size_t sequence = 0; const std::size_t length : series.sequence_lengths()) {
    if (const std::size_t most = discrete::max_trellis_cells / states; !cut && length > most) {
      throw discrete::BadSequence(sequence, "the limit with " + std::to_string(states) +
                                                " states is " + std::to_string(most) +
                                                " steps, so split it");
    }
    const std::size_t parts =
        cut ? (length + most_piece_rows - 1) / most_piece_rows : std::min<std::size_t>(length, 1);
    for (std::size_t part = 0; part < parts; ++part) {
      if (part > 0) cuts_.push_back(stretches_.size());
      stretches_.push_back({.first = origin + length * part / parts,
                            .end = origin + length * (part + 1) / parts,
                            .sequence = sequence,
                            .origin = origin});
      if (stretches_.back().end - stretches_[starts_.back()].first >= least_piece_rows)
        starts_.push_back(stretches_.size());
    }
    origin += length;
    ++sequence;
  }
  if (starts_.back() < stretches_.size()) starts_.push_back(stretches_.size());
}

void Pieces::join(const Model& model, int threads) {
  if (cuts_.empty()) return;
  parallel_for(threads, cuts_.size(), [&](std::size_t index) {
    Carrier carrier(model, series_);
    Stretch& next = stretches_[cuts_[index]];
    next.before = carrier.at(next.first, Way::forwards);
    stretches_[cuts_[index] - 1].after = carrier.at(next.first, Way::backwards);
  });
  // Where the chain has a long memory, the vectors are carried all the way.
  Carrier carrier(model, series_);
  for (const std::size_t cut : cuts_) {
    if (stretches_[cut].before.empty())
      stretches_[cut].before = carrier.across(stretches_[cut - 1], Way::forwards);
  }
  for (std::size_t index = cuts_.size(); index-- > 0;) {
    const std::size_t cut = cuts_[index];
    if (stretches_[cut - 1].after.empty())
      stretches_[cut - 1].after = carrier.across(stretches_[cut], Way::backwards);
  }
}

}  // namespace interlin::numeric
