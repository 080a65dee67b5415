#include "aligner/model/spelling.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "aligner/knob.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// Words outside these lengths are alike only if they are the same.
constexpr std::size_t shortest = 3;
constexpr std::size_t longest = 64;

std::uint64_t bit_of(char32_t letter) { return std::uint64_t{1} << (letter % 64); }

}  // namespace

Spelling::Spelling(std::vector<LetterPair> matches) : matches_(std::move(matches)) {
  std::ranges::sort(matches_);
}

template <class Visit>
void Spelling::for_each_match(char32_t target, Visit visit) const {
  visit(target);
  auto match = std::ranges::lower_bound(matches_, target, {}, &LetterPair::target);
  for (; match != matches_.end() && match->target == target; ++match) visit(match->source);
}

Spelt Spelling::prepare(Side side, std::string_view word) const {
  Spelt spelt{word};
  for (std::size_t offset = 0; offset < word.size() && spelt.length <= longest; ++spelt.length) {
    const char32_t letter = text::next_character(word, offset);
    if (side == Side::source) {
      spelt.letters |= bit_of(letter);
    } else {
      for_each_match(letter, [&](char32_t match) { spelt.letters |= bit_of(match); });
    }
  }
  if (side == Side::source) spelt.repeats = spelt.length - count_bits(spelt.letters);
  return spelt;
}

float Spelling::compare(const Spelt& source, const Spelt& target) const {
  if (source.text == target.text) return KNOB(same, 1);
  const auto [shorter, longer] = std::minmax(source.length, target.length);
  if (shorter < shortest || longer > longest) return 0;

  std::array<char32_t, longest> letters;
  for (std::size_t index = 0, offset = 0; index < source.length; ++index) {
    letters[index] = text::next_character(source.text, offset);
  }
  // Hyyrö's bit-parallel recurrence: a 0 marks each source letter that lengthens the subsequence.
  std::uint64_t row = ~std::uint64_t{0};
  for (std::size_t offset = 0; offset < target.text.size();) {
    std::uint64_t places = 0;
    for_each_match(text::next_character(target.text, offset), [&](char32_t match) {
      for (std::size_t index = 0; index < source.length; ++index) {
        places |= static_cast<std::uint64_t>(letters[index] == match) << index;
      }
    });
    row = (row + (row & places)) | (row & ~places);
  }
  const float common = static_cast<float>(count_bits(~row)) /
                       (longer * (1 - KNOB(sh, 0.5)) + shorter * KNOB(sh, 0.5));
  const float excess = (common - KNOB(sp0, 0.4)) / (1 - KNOB(sp0, 0.4));
  return common >= KNOB(spc, 0.5)
             ? KNOB(spw, 1) * excess * excess * std::pow(count_bits(~row) / 6.0F, KNOB(splen, 1))
             : 0;
}

}  // namespace interlin::aligner
