#include "aligner/dictionary/term_counts.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "interlin/run/parallel.hpp"

namespace interlin::aligner {
namespace {

using text::no_word;
using text::WordId;
using Ids = EvidenceTable::Ids;

/// The first and the last position that something is linked to.
struct Reach {
  std::size_t first = std::numeric_limits<std::size_t>::max();
  std::size_t last = 0;
  float least_probability = 1;

  bool empty() const { return first > last; }
  void add(const Reach& more) {
    first = std::min(first, more.first);
    last = std::max(last, more.last);
    least_probability = std::min(least_probability, more.least_probability);
  }
};

struct Occurrence {
  Ids ids;
  float probability;
  std::size_t pair;
  std::size_t pair_tokens;
};

/// Lists the pairs of phrases whose words are linked to each other and to nothing outside.
class TermFinder {
 public:
  explicit TermFinder(const BySide<const Phrases*>& phrases) : phrases_(phrases) {}

  std::vector<Occurrence> occurrences;

  void add(const LinkedPairs::Pair& pair) {
    index_ = pair.position;
    for (const Side side : both_sides) {
      phrases_[side]->find_in(pair.tokens[side], found_[side]);
      reaches_[side].assign(pair.tokens[side].size(), {});
      for (const auto& [positions, probability] : pair.links) {
        reaches_[side][positions[side]].add(
            {positions[other(side)], positions[other(side)], probability});
      }
    }
    for (std::size_t first = 0; first < found_.source.size(); ++first) {
      Reach reach;
      for (std::size_t last = first; last < std::min(first + max_term_words, found_.source.size());
           ++last) {
        reach.add(reaches_.source[last]);
        if (found_.source[first][last - first] != no_word && !reach.empty()) {
          add_targets({first, last}, reach);
        }
      }
    }
  }

 private:
  /// The target may also take in unlinked words around those that the source reaches.
  void add_targets(const Reach& source, const Reach& reach) {
    const WordId source_id = found_.source[source.first][source.last - source.first];
    for (std::size_t size = reach.last - reach.first + 1; size <= max_term_words; ++size) {
      for (std::size_t first = std::max(reach.last + 1, size) - size; first <= reach.first;
           ++first) {
        const Ids ids{source_id, found_.target[first][size - 1]};
        if (ids.target == no_word || !could_be_term(ids)) continue;
        Reach back;
        for (std::size_t at = first; at < first + size; ++at) back.add(reaches_.target[at]);
        if (back.first < source.first || back.last > source.last) continue;
        occurrences.push_back(
            {ids, reach.least_probability, index_, found_.source.size() + found_.target.size()});
      }
    }
  }

  bool could_be_term(Ids ids) const {
    return !(phrases_.source->is_word(ids.source) && phrases_.target->is_word(ids.target)) &&
           !phrases_.source->is_function_word(ids.source) &&
           !phrases_.target->is_function_word(ids.target);
  }

  BySide<const Phrases*> phrases_;
  std::size_t index_ = 0;
  BySide<std::vector<Phrases::Starting>> found_;
  BySide<std::vector<Reach>> reaches_;
};

}  // namespace

bool count_terms(const LinkedText& text, const BySide<const Phrases*>& phrases,
                 std::size_t most_terms, int threads, EvidenceTable& terms) {
  bool has_all = true;
  map_in_order<std::vector<Occurrence>>(
      threads, text.part_count(),
      [&](std::size_t part, std::vector<Occurrence>& occurrences) {
        TermFinder finder(phrases);
        const LinkedPairs pairs = text.part(part);
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) finder.add(pairs[pair]);
        occurrences = std::move(finder.occurrences);
      },
      [&](std::size_t, const std::vector<Occurrence>& occurrences) {
        for (const auto& [ids, probability, pair, pair_tokens] : occurrences) {
          terms[ids].add(probability, pair, pair_tokens);
          if (terms.keep_within(most_terms, &Evidence::count)) has_all = false;
        }
      });
  return has_all;
}

}  // namespace interlin::aligner
