#include "tagger/evaluation/text_evaluation.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>
#include <vector>

#include "interlin/segment/paragraphs.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/formats/running_text.hpp"

namespace interlin::tagger {
namespace {

/// Counted in characters, without the spaces.
using Span = std::pair<std::size_t, std::size_t>;

/// A word, with the span of its token.
struct Placed {
  const Word* word;
  Span span;
  bool is_in_multiword;
};

struct Cutting {
  explicit Cutting(std::span<const Sentence> all) {
    std::size_t offset = 0;
    for (const Sentence& sentence : all) {
      const std::size_t start = offset;
      for_each_token(sentence, [&](const std::string& form, std::size_t first, std::size_t count) {
        const std::u32string characters = text::characters_of(form);
        tokens.emplace_back(
            offset, offset + characters.size() - std::ranges::count_if(characters, text::is_space));
        offset = tokens.back().second;
        for (const Word& word : std::span(sentence.words).subspan(first, count)) {
          words.push_back({&word, tokens.back(), count > 1});
        }
      });
      sentences.emplace_back(start, offset);
    }
  }

  std::vector<Span> sentences;
  std::vector<Span> tokens;
  std::vector<Placed> words;
};

Overlap overlap(const std::vector<Span>& gold, const std::vector<Span>& given) {
  std::vector<Span> shared;
  std::ranges::set_intersection(gold, given, std::back_inserter(shared));
  return {shared.size(), gold.size(), given.size()};
}

using Words = std::span<const Placed>;

/// Calls `visit` for the pairs of a longest common subsequence of the forms.
template <class Visit>
void match_forms(Words gold, Words given, Visit visit) {
  const auto is_same = [&](std::size_t i, std::size_t j) {
    return text::fold_case(gold[i].word->form) == text::fold_case(given[j].word->form);
  };
  std::vector longest(gold.size() + 1, std::vector<std::size_t>(given.size() + 1));
  for (std::size_t i = gold.size(); i-- > 0;) {
    for (std::size_t j = given.size(); j-- > 0;) {
      longest[i][j] = is_same(i, j) ? 1 + longest[i + 1][j + 1]
                                    : std::max(longest[i + 1][j], longest[i][j + 1]);
    }
  }
  for (std::size_t i = 0, j = 0; i < gold.size() && j < given.size();) {
    if (is_same(i, j)) {
      visit(*gold[i++].word, *given[j++].word);
    } else {
      ++(longest[i][j] == longest[i + 1][j] ? i : j);
    }
  }
}

/// Takes off both lists the words of the shortest stretch that cuts no multiword of either.
std::pair<Words, Words> take_multiwords(Words& gold, Words& given) {
  Words& leading = gold.front().is_in_multiword ? gold : given;
  Words& other = gold.front().is_in_multiword ? given : gold;
  if (!other.front().is_in_multiword && other.front().span.first < leading.front().span.first) {
    other = other.subspan(1);
  }
  std::size_t end = leading.front().span.second;
  const auto is_within = [&](Words words, std::size_t index) {
    if (index == words.size()) return false;
    return words[index].is_in_multiword ? words[index].span.first < end
                                        : words[index].span.second <= end;
  };
  std::size_t i = 0;
  std::size_t j = 0;
  while (is_within(gold, i) || is_within(given, j)) {
    const bool from_gold =
        i < gold.size() && (j == given.size() || gold[i].span.first <= given[j].span.first);
    const Placed& next = from_gold ? gold[i++] : given[j++];
    if (next.is_in_multiword) end = std::max(end, next.span.second);
  }
  if (i + j == 0) ++i;  // A multiword of nothing but spaces.
  return {std::exchange(gold, gold.subspan(i)).first(i),
          std::exchange(given, given.subspan(j)).first(j)};
}

std::set<std::string_view> universal_features(std::string_view features) {
  constexpr std::string_view universal =
      "PronType NumType Poss Reflex Foreign Abbr Gender Animacy Number Case Definite Degree "
      "VerbForm "
      "Mood Tense Aspect Voice Evident Polarity Person Polite";
  std::set<std::string_view> kept;
  for (const std::string_view part : text::split(features, '|')) {
    if (text::is_among(part.substr(0, part.find('=')), universal)) kept.insert(part);
  }
  return kept;
}

}  // namespace

bool same_features(const Word& gold, const Word& given) {
  return universal_features(gold.features) == universal_features(given.features);
}

std::string running_text(std::span<const Sentence> sentences) {
  std::string all;
  for (const Sentence& sentence : sentences) {
    const std::string next = written_out(sentence);
    if (!all.empty())
      all += sentence.starts_paragraph ? "\n\n" : segment::sentences_touch(all, next) ? "" : " ";
    all += next;
  }
  return all;
}

TextScores compare(std::span<const Sentence> gold, std::span<const Sentence> given) {
  const Cutting expected(gold);
  const Cutting found(given);
  const Overlap none{0, expected.words.size(), found.words.size()};
  TextScores scores{overlap(expected.sentences, found.sentences),
                    overlap(expected.tokens, found.tokens),
                    none,
                    none,
                    none,
                    none};
  const auto count = [&](const Word& right, const Word& word) {
    ++scores.words.right;
    scores.tags.right += right.tag == word.tag ? 1 : 0;
    scores.features.right += same_features(right, word) ? 1 : 0;
    scores.lemmas.right += same_lemma(right, word) ? 1 : 0;
  };
  for (Words left = expected.words, right = found.words; !left.empty() && !right.empty();) {
    if (left[0].is_in_multiword || right[0].is_in_multiword) {
      const auto [from_gold, from_given] = take_multiwords(left, right);
      match_forms(from_gold, from_given, count);
      continue;
    }
    const auto [first, second] = std::pair(left[0].span, right[0].span);
    if (first == second) count(*left[0].word, *right[0].word);
    if (first.first <= second.first) left = left.subspan(1);
    if (first == second || first.first > second.first) right = right.subspan(1);
  }
  return scores;
}

}  // namespace interlin::tagger
