#include "aligner/words/pipeline/swap_check.hpp"

#include <string>

#include <fmt/format.h>

namespace interlin::aligner {

void SwapCheck::add(const BySide<std::span<const std::string_view>>& tokens) {
  ++pairs_;
  const int source = leaning_to(Side::source, tokens.source);
  const int target = leaning_to(Side::target, tokens.target);
  // Words that the model has met on one side only may be chance, in a language that has both.
  if (source < 0 && target < 0 && source + target <= -3) ++swapped_;
  if (source + target > 0) ++straight_;
}

void SwapCheck::require_straight(std::string_view name) const {
  if (swapped_ < least_swapped || swapped_ <= 4 * straight_) return;
  throw Error(fmt::format(
      "{}: the languages are swapped: its source is the model's target; exchange its sides, or "
      "turn the model round with {}",
      name, setting("swapped()")));
}

int SwapCheck::leaning_to(Side side, std::span<const std::string_view> tokens) const {
  constexpr float far_commoner = 5;
  int leaning = 0;
  for (const std::string_view token : tokens) {
    const std::string word = model_->text.word_of(token);
    const auto share_on = [&](Side on) {
      const WordId id = model_->words[on].find(word);
      return id == no_word ? 0 : 1 / model_->words[on].rarity(id);
    };
    const float here = share_on(side);
    const float there = share_on(other(side));
    if (here > far_commoner * there) ++leaning;
    if (there > far_commoner * here) --leaning;
  }
  return leaning;
}

}  // namespace interlin::aligner
