#include "aligner/words/model/spelling.hpp"

#include <utility>

#include "interlin/text/hash.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// The pseudo-count of a word that is copied.
constexpr float same_word = 0.7F;
/// Shorter words are alike only if they are the same.
constexpr int shortest = 3;
/// The share of their letters that unrelated words may have in common.
constexpr float chance = 0.45F;
/// A match of this many letters counts as it is; a shorter one is more easily an accident.
constexpr float usual_length = 6;

LetterCode code_of(char32_t letter) { return letter < 128 ? letter : 128 + letter % 127; }
std::uint64_t bit_of(LetterCode letter) { return std::uint64_t{1} << (letter % 64); }

}  // namespace

Spelling::Spelling(std::vector<LetterPair> matches) : matches_(std::move(matches)) {
  for (std::size_t code = 0; code < equivalents_.size(); ++code) equivalents_[code].fill(code);
  for (const auto& [target, source] : matches_) {
    auto& equivalents = equivalents_[code_of(target)];
    const auto spare = std::find(equivalents.begin() + 1, equivalents.end(), code_of(target));
    if (spare != equivalents.end()) *spare = code_of(source);
  }
}

CodedWord Spelling::prepare(Side side, std::string_view word) const {
  CodedWord coded{.identity = static_cast<std::uint32_t>(text::hash_of(word))};
  for (std::size_t offset = 0; offset < word.size() && coded.length < coded.letters.size();) {
    const LetterCode letter = code_of(text::next_character(word, offset));
    coded.letters[coded.length++] = letter;
    coded.letter_set |= bit_of(letter);
    if (side == Side::source) continue;
    for (const LetterCode match : equivalents_[letter]) coded.letter_set |= bit_of(match);
  }
  if (side == Side::source) coded.repeats = coded.length - count_bits(coded.letter_set);
  return coded;
}

float Spelling::compare(const CodedWord& source, const CodedWord& target) const {
  if (source.identity == target.identity && source.letters == target.letters) return same_word;
  if (std::min(source.length, target.length) < shortest) return 0;

  // Where each letter stands in the source. Clearing it all would take longer than the rest.
  thread_local std::array<std::uint32_t, 256> places{};
  for (int index = 0; index < source.length; ++index) places[source.letters[index]] |= 1U << index;

  // Hyyrö's bit-parallel recurrence: a 0 marks each source letter that lengthens the subsequence.
  std::uint32_t row = ~0U;
  for (int index = 0; index < target.length; ++index) {
    std::uint32_t matching = 0;
    for (const LetterCode match : equivalents_[target.letters[index]]) matching |= places[match];
    row = (row + (row & matching)) | (row & ~matching);
  }
  for (int index = 0; index < source.length; ++index) places[source.letters[index]] = 0;
  const int common = count_bits(~row);
  if (!is_enough(common, source, target)) return 0;

  const float excess = (2.0F * common / (source.length + target.length) - chance) / (1 - chance);
  return same_word * excess * excess * common / usual_length;
}

}  // namespace interlin::aligner
