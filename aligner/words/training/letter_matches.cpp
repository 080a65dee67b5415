#include "aligner/words/training/letter_matches.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <ranges>
#include <string>

#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// A pair of words is evidence if it is linked this often, and in this share of its occurrences.
constexpr float least_link_count = 0.3F;
constexpr float least_link_share = 0.2F;
/// Two letters match if they were aligned this often, and in this share of their alignments.
constexpr float least_match_count = 2;
constexpr float least_match_strength = 0.2F;

constexpr std::size_t letter_passes = 4;
/// How likely a letter is to match one this far from its own relative position.
constexpr std::array offset_weights{0.2F, 0.5F, 1.0F, 0.5F, 0.2F};
constexpr int max_offset = offset_weights.size() / 2;

/// Two letters that may match, in one pair of words. Letters are numbered over all the pairs.
struct Cell {
  std::uint32_t kind;  // Which two letters they are.
  BySide<std::uint32_t> positions;
  float weight;
};

struct LetterPairs {
  std::map<LetterPair, std::uint32_t> kinds;
  std::vector<Cell> cells;
  BySide<std::uint32_t> positions{0, 0};

  void add(const std::u32string& source, const std::u32string& target) {
    const auto sources = static_cast<int>(source.size());
    const auto targets = static_cast<int>(target.size());
    for (int i = 0; i < sources; ++i) {
      const int centre = (2 * i + 1) * targets / (2 * sources);
      for (int j = std::max(0, centre - max_offset); j <= centre + max_offset && j < targets; ++j) {
        const auto kind = kinds.try_emplace({target[j], source[i]}, kinds.size()).first->second;
        cells.push_back({kind,
                         {positions.source + i, positions.target + j},
                         offset_weights[j - centre + max_offset]});
      }
    }
    positions = {positions.source + sources, positions.target + targets};
  }
};

bool could_be_cognates(const std::u32string& source, const std::u32string& target) {
  const std::size_t shorter = std::min(source.size(), target.size());
  const std::size_t longer = std::max(source.size(), target.size());
  return source != target && shorter >= 4 && longer <= 32 && 3 * shorter >= 2 * longer;
}

LetterPairs gather_evidence(const Counts& counts, const BySide<WordList>& words) {
  LetterPairs evidence;
  for (WordId source = 0; source < counts.links.rows(); ++source) {
    for (const auto& [target, given] : counts.links[source]) {
      const float occurrences =
          std::max(counts.occurrences.source[source], counts.occurrences.target[target]);
      if (given.source <= std::max(least_link_count, least_link_share * occurrences)) continue;
      const std::u32string source_letters = text::characters_of(words.source.text(source));
      const std::u32string target_letters = text::characters_of(words.target.text(target));
      if (could_be_cognates(source_letters, target_letters)) {
        evidence.add(source_letters, target_letters);
      }
    }
  }
  return evidence;
}

/// Each kind's count as a share of its source letter's counts, and of its target letter's.
std::vector<BySide<float>> shares_of(const LetterPairs& evidence,
                                     const std::vector<float>& counts) {
  BySide<std::map<char32_t, float>> totals;
  for (const auto& [letters, kind] : evidence.kinds) {
    totals.source[letters.source] += counts[kind];
    totals.target[letters.target] += counts[kind];
  }
  constexpr float tiny = 1e-9F;
  std::vector<BySide<float>> shares(counts.size());
  for (const auto& [letters, kind] : evidence.kinds) {
    shares[kind] = {counts[kind] / (totals.source[letters.source] + tiny) + tiny,
                    counts[kind] / (totals.target[letters.target] + tiny) + tiny};
  }
  return shares;
}

/// One pass of agreement training, with letters for words.
std::vector<float> count_matches(const LetterPairs& evidence,
                                 const std::vector<BySide<float>>& shares) {
  BySide<std::vector<float>> sums{std::vector<float>(evidence.positions.source),
                                  std::vector<float>(evidence.positions.target)};
  for (const auto& [kind, positions, weight] : evidence.cells) {
    for (const Side side : both_sides)
      sums[side][positions[side]] += weight * shares[kind][other(side)];
  }
  std::vector<float> counts(shares.size());
  for (const auto& [kind, positions, weight] : evidence.cells) {
    counts[kind] += weight * shares[kind].source / sums.target[positions.target] *
                    (weight * shares[kind].target / sums.source[positions.source]);
  }
  return counts;
}

}  // namespace

std::vector<LetterPair> learn_letter_matches(const Counts& counts, const BySide<WordList>& words) {
  const LetterPairs evidence = gather_evidence(counts, words);
  std::vector<BySide<float>> shares(evidence.kinds.size(), {1, 1});
  std::vector<float> matches;
  for (std::size_t pass = 0; pass < letter_passes; ++pass) {
    matches = count_matches(evidence, shares);
    shares = shares_of(evidence, matches);
  }

  std::multimap<float, LetterPair, std::greater<>> by_strength;
  for (const auto& [letters, kind] : evidence.kinds) {
    const float strength = std::sqrt(shares[kind].source * shares[kind].target);
    if (letters.source != letters.target && matches[kind] > least_match_count &&
        strength > least_match_strength) {
      by_strength.emplace(strength, letters);
    }
  }
  const auto found = std::views::values(by_strength);
  return {found.begin(), found.end()};
}

}  // namespace interlin::aligner
