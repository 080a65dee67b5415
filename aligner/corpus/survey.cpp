#include "aligner/corpus/survey.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <iterator>

#include "aligner/corpus/sample.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/text/personal_data.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t even_tokens = 50'000;
constexpr std::size_t unusual_tokens = 200'000;

/// A batch, and how often each of its forms occurs in the pairs that count.
struct CountedBatch {
  PairBatch pairs;
  BySide<std::vector<std::uint32_t>> counts;

  void count(const std::vector<bool>& is_counted) {
    for (const Side side : both_sides) {
      counts[side].assign(pairs.sides[side].forms.size(), 0);
      for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        if (!is_counted[pair]) continue;
        for (const FormId form : pairs.sides[side][pair]) ++counts[side][form];
      }
      for (FormId form = 0; form < counts[side].size(); ++form) {
        if (text::is_personal(pairs.sides[side].forms[form], text::least_public_count))
          counts[side][form] = 0;
      }
    }
  }
};

/// A batch, and how unusual each of its forms is in the corpus.
struct RatedBatch {
  PairBatch pairs;
  BySide<std::vector<float>> oddness;

  void rate(const BySide<FormCounts>& counts) {
    for (const Side side : both_sides) {
      const text::StringList& forms = pairs.sides[side].forms;
      oddness[side].resize(forms.size());
      for (FormId form = 0; form < forms.size(); ++form) {
        const text::WordId id = counts[side].forms().find(forms[form]);
        oddness[side][form] = 1 / std::sqrt(id == text::no_word ? 1.0F : counts[side].count(id));
      }
    }
  }

  /// A random number over a high power of the words' mean oddness. The pairs of lowest rank are
  /// then a draw in proportion to that power.
  std::uint64_t rank(std::size_t pair) const {
    double sum = 0;
    double tokens = 0;
    for (const Side side : both_sides) {
      for (const FormId form : pairs.sides[side][pair]) sum += oddness[side][form];
      tokens += pairs.sides[side][pair].size();
    }
    const double squared = sum * sum / (tokens * tokens);
    constexpr std::uint64_t scrambler = 0x9E3779B97F4A7C15;  // The hash itself drew the even part.
    // Positive numbers are ordered as their bits are.
    return std::bit_cast<std::uint64_t>(pairs.hashes[pair] * scrambler / (squared * squared));
  }
};

Sample draw_unusual(const Corpus& corpus, const BySide<FormCounts>& counts, const Sample& even,
                    const Execution& execution) {
  Sample unusual(corpus.settings(), unusual_tokens);
  map_in_order<RatedBatch>(
      execution.threads, corpus.batch_count(),
      [&](std::size_t index, RatedBatch& batch) {
        corpus.load(index, batch.pairs);
        batch.rate(counts);
      },
      [&](std::size_t index, const RatedBatch& batch) {
        for (std::size_t pair = 0; pair < batch.pairs.size(); ++pair) {
          if (!corpus.selection().is_distinct[index][pair] || even.holds(batch.pairs.hashes[pair]))
            continue;
          unusual.offer(batch.pairs, pair, batch.rank(pair));
        }
        execution.progress->advance(1);
      });
  if (execution.cluster->size() > 1) unusual.share(*execution.cluster);
  return unusual;
}

}  // namespace

Survey::Survey(const Corpus& corpus, Repeats repeats, const Execution& execution)
    : form_counts{FormCounts(corpus.memory().words), FormCounts(corpus.memory().words)} {
  const PairSelection& chosen = corpus.selection();
  Sample even(corpus.settings(), even_tokens);
  execution.progress->begin("counting words", 2 * corpus.batch_count());
  map_in_order<CountedBatch>(
      execution.threads, corpus.batch_count(),
      [&](std::size_t index, CountedBatch& batch) {
        corpus.load(index, batch.pairs);
        batch.count((repeats == Repeats::counted ? chosen.is_usable : chosen.is_distinct)[index]);
      },
      [&](std::size_t index, const CountedBatch& batch) {
        for (const Side side : both_sides) {
          form_counts[side].add<std::uint32_t>(batch.pairs.sides[side].forms, batch.counts[side]);
        }
        for (std::size_t pair = 0; pair < batch.pairs.size(); ++pair) {
          if (chosen.is_distinct[index][pair])
            even.offer(batch.pairs, pair, batch.pairs.hashes[pair]);
        }
        execution.progress->advance(1);
      });
  if (Cluster& cluster = *execution.cluster; cluster.size() > 1) {
    for (const Side side : both_sides) form_counts[side].share(cluster);
    even.share(cluster);
  }
  // A model links these by their spelling, as it does any word that it has not seen.
  for (const Side side : both_sides) form_counts[side].forget_if(text::is_personal);

  sample = even.batches();
  std::ranges::move(draw_unusual(corpus, form_counts, even, execution).batches(),
                    std::back_inserter(sample));
}

}  // namespace interlin::aligner
