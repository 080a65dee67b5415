#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "aligner/words/model/model.hpp"

namespace interlin::aligner {

/// Tells from a bitext's first pairs whether its languages are the other way round from a model's.
class SwapCheck {
 public:
  /// The model must outlive the check.
  explicit SwapCheck(const Model& model) : model_(&model) {}

  /// Whether more pairs could still change the answer.
  bool is_open() const { return pairs_ < most_pairs; }
  void add(const BySide<std::span<const std::string_view>>& tokens);
  /// Throws Error, for the input of this `name`, if the pairs so far show it plainly. A few swapped
  /// pairs among others do not.
  void require_straight(std::string_view name) const;

 private:
  static constexpr std::size_t most_pairs = 200;
  static constexpr std::size_t least_swapped = 3;

  /// The tokens that are far commoner on the model's `side`, less those far commoner on the other.
  int leaning_to(Side side, std::span<const std::string_view> tokens) const;

  const Model* model_;
  std::size_t pairs_ = 0;
  std::size_t straight_ = 0;
  std::size_t swapped_ = 0;
};

}  // namespace interlin::aligner
