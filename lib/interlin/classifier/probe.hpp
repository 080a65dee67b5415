#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "interlin/execution/encoder.hpp"
#include "interlin/execution/progress.hpp"
#include "interlin/io/model_file.hpp"

namespace interlin::classifier {

/// A linear model of dense vectors, which gives each a score in every column.
class Probe {
 public:
  /// Turns the scores of an example into the slopes of its loss, such as the probabilities that
  /// they give minus the true ones.
  using Slopes = std::function<void(std::size_t example, std::span<float> scores)>;

  /// Learns from some `examples`, which are rows of `vectors`.
  static Probe fit(const TokenVectors& vectors, std::span<const std::size_t> examples,
                   std::size_t columns, const Slopes& slopes, Progress& progress);

  std::size_t width() const { return width_; }
  std::size_t columns() const { return biases_.size(); }
  void score(std::span<const float> vector, std::span<float> scores) const;

  void save(io::ModelWriter& writer) const;
  static Probe load(io::ModelReader& reader, std::size_t width, std::size_t columns);

 private:
  Probe(std::size_t width, std::size_t columns)
      : width_(width), weights_(width * columns), biases_(columns) {}
  void add_to_column(std::size_t column, std::span<const float> vector, float factor);

  std::size_t width_;
  /// A row for each place in a vector.
  std::vector<float> weights_;
  std::vector<float> biases_;
};

}  // namespace interlin::classifier
