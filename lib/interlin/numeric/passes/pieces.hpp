#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "interlin/numeric/passes/trellis.hpp"

namespace interlin::numeric {

/// A series in pieces that threads can take one each, and that do not depend on their number. A
/// piece is some short sequences, or a stretch of a long one.
class Pieces {
 public:
  /// Only a dense model's sequences may be `cut`. Throws Error for one that is too long uncut.
  Pieces(const Series& series, std::size_t states, bool cut);

  /// Gives each stretch the α before it and the β after it. Call it whenever the model changes.
  void join(const Model& model, int threads);

  const Series& series() const { return series_; }
  std::size_t size() const { return starts_.size() - 1; }
  std::span<const Stretch> operator[](std::size_t piece) const {
    return std::span(stretches_).subspan(starts_[piece], starts_[piece + 1] - starts_[piece]);
  }

 private:
  const Series& series_;
  std::vector<Stretch> stretches_;
  std::vector<std::size_t> starts_{0};
  /// The stretches that continue the one before.
  std::vector<std::size_t> cuts_;
};

}  // namespace interlin::numeric
