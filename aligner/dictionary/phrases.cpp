#include "aligner/dictionary/phrases.hpp"

#include <algorithm>
#include <cmath>

namespace interlin::aligner {
namespace {

using text::no_word;
using text::WordId;

/// Normalised pointwise mutual information of the first and the last word, from -1 to 1.
constexpr double least_association = 0.35;
/// A word that only looks like a function word ("ice") may start a phrase of two words that holds
/// this share of the occurrences of both ("ice cream").
constexpr double bound_share = 0.8;

struct Tally {
  std::uint32_t count = 0;
  std::uint32_t distinct_count = 0;
  /// The spelling in the lead, by Boyer and Moore's vote among those that start no sentence.
  std::array<SpellingId, max_term_words> spelling{};
  std::uint32_t lead = 0;

  void add(std::span<const SpellingId> tokens, bool is_first, bool starts_sentence) {
    ++count;
    if (is_first) ++distinct_count;
    if (count == 1 || (lead == 0 && !starts_sentence)) std::ranges::copy(tokens, spelling.begin());
    if (!starts_sentence)
      lead += std::equal(tokens.begin(), tokens.end(), spelling.begin()) ? 1 : -1;
  }
};

/// Calls `visit(start, words)` for each run of two or more words with nothing else among them.
template <class Visit>
void for_each_run(std::span<const SpellingId> tokens, const Headwords& words, Visit visit) {
  std::array<WordId, max_term_words> run{};
  for (std::size_t start = 0; start < tokens.size(); ++start) {
    for (std::size_t size = 0; size < std::min(max_term_words, tokens.size() - start);) {
      run[size] = words.word_of(tokens[start + size]);
      if (run[size] == no_word) break;
      if (++size > 1) visit(start, std::span<const WordId>(run.data(), size));
    }
  }
}

/// A run is judged by its first and its last word.
struct Run {
  WordId first;
  WordId last;
  std::size_t size;
};

class Cohesion {
 public:
  Cohesion(const Headwords& words, const std::vector<bool>& function_words)
      : function_words_(function_words) {
    for (WordId word = 0; word < words.size(); ++word) {
      frequencies_.push_back(words[word].frequency);
      total_ += frequencies_.back();
    }
  }

  /// Whether any count could pass, which spares counting most runs.
  bool is_possible(const Run& run) const {
    const double most = std::min(frequencies_[run.first], frequencies_[run.last]);
    return most >= 2 && can_bound(run, most);
  }

  bool holds(const Run& run, double count) const {
    if (run.size == 2 && run.first == run.last) return false;
    const double by_chance = frequencies_[run.first] * frequencies_[run.last] / total_;
    const double association = std::log(count / by_chance) / std::log(total_ / count);
    return association >= least_association && can_bound(run, count);
  }

 private:
  bool can_bound(const Run& run, double count) const {
    if (function_words_[run.last]) return false;
    if (!function_words_[run.first]) return true;
    return run.size == 2 &&
           count >= bound_share * std::max(frequencies_[run.first], frequencies_[run.last]);
  }

  const std::vector<bool>& function_words_;
  std::vector<double> frequencies_;
  double total_ = 0;
};

}  // namespace

Phrases::Phrases(const LinkedText& text, Side side, const Headwords& words, const Model& model,
                 std::size_t most_runs)
    : words_(words),
      word_count_(words.size()),
      function_words_(word_count_),
      lengths_starting_(word_count_) {
  for (WordId word = 0; word < word_count_; ++word) {
    function_words_[word] =
        model.words[side].describe(model.text.word_of(words.text(word))).is_function_word;
  }
  const Cohesion cohesion(words, function_words_);
  const auto for_each_candidate = [&](auto visit) {
    text.for_each_pair([&](const LinkedPairs::Pair& pair) {
      for_each_run(pair.tokens[side], words, [&](std::size_t start, std::span<const WordId> run) {
        if (cohesion.is_possible({run.front(), run.back(), run.size()})) visit(pair, start, run);
      });
    });
  };
  std::size_t candidates = 0;
  for_each_candidate([&](auto&&...) { ++candidates; });

  // Each round counts a share of the runs. Rounds take time, so past a few, a round that is full
  // passes over new runs; the frequent ones have come by then.
  constexpr std::size_t most_rounds = 16;
  const std::size_t rounds = std::min(most_rounds, 1 + candidates / most_runs);
  for (std::size_t round = 0; round < rounds; ++round) {
    text::Vocabulary runs;
    std::vector<Tally> tallies;
    for_each_candidate([&](const LinkedPairs::Pair& pair, std::size_t start,
                           std::span<const WordId> run) {
      if ((run.front() + run.back()) % rounds != round) return;
      const WordId id = runs.size() < most_runs ? runs.add(key_of(run)) : runs.find(key_of(run));
      if (id == no_word) {
        has_all_ = false;
        return;
      }
      tallies.resize(runs.size());
      tallies[id].add(pair.tokens[side].subspan(start, run.size()), pair.is_first, start == 0);
    });
    for (WordId id = 0; id < runs.size(); ++id) {
      const Tally& tally = tallies[id];
      const std::span spelling(tally.spelling.data(), runs[id].size() / sizeof(WordId));
      const Run run{words.word_of(spelling.front()), words.word_of(spelling.back()),
                    spelling.size()};
      if (tally.distinct_count < 2 || !cohesion.holds(run, tally.count)) continue;
      if (phrases_.size() == most_runs) {
        has_all_ = false;
        return;
      }
      keys_.add(runs[id]);
      phrases_.push_back({{spelling.begin(), spelling.end()}, tally.count});
      lengths_starting_[run.first] |= 1U << run.size;
    }
  }
}

void Phrases::find_in(std::span<const SpellingId> tokens, std::vector<Starting>& found) const {
  found.resize(tokens.size());
  for (std::size_t start = 0; start < tokens.size(); ++start) {
    found[start].fill(no_word);
    found[start][0] = words_.word_of(tokens[start]);
  }
  for_each_run(tokens, words_, [&](std::size_t start, std::span<const WordId> run) {
    if ((lengths_starting_[run.front()] & 1U << run.size()) == 0) return;
    const WordId phrase = keys_.find(key_of(run));
    if (phrase != no_word) found[start][run.size() - 1] = word_count_ + phrase;
  });
}

WordId Phrases::find(std::span<const SpellingId> tokens) const {
  std::array<WordId, max_term_words> run{};
  std::ranges::transform(tokens, run.begin(),
                         [&](SpellingId token) { return words_.word_of(token); });
  if (tokens.size() == 1) return run.front();
  const WordId phrase = keys_.find(key_of({run.data(), tokens.size()}));
  return phrase == no_word ? no_word : word_count_ + phrase;
}

}  // namespace interlin::aligner
