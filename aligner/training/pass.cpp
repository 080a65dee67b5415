#include "aligner/training/pass.hpp"

#include <algorithm>
#include <cstring>
#include <functional>

#include "aligner/knob.hpp"
#include "interlin/run/parallel.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t moves_per_row = std::tuple_size_v<MoveRow>;
constexpr std::size_t move_count = JumpCounts::row_count * moves_per_row;

/// Entries are added in runs of this many, so that their slots can be fetched ahead.
constexpr std::size_t entries_per_run = 4096;

std::uint64_t jump_cutoff(const Model& model, const Corpus& corpus, const PassOptions& options) {
  const double jump_tokens = KNOB(jtok, 200'000);
  const double share = jump_tokens / corpus.census(Side::source).token_count();
  const bool count_all = options.sample != nullptr || !model.is_refined() || share >= 1;
  return count_all ? UINT64_MAX : static_cast<std::uint64_t>(share * 0x1p64);
}

}  // namespace

Pass::Pass(Model& model, const Corpus& corpus, const PassOptions& options,
           const Execution& execution)
    : model_(model),
      corpus_(corpus),
      options_(options),
      execution_(execution),
      jump_cutoff_(jump_cutoff(model, corpus, options)),
      links_(corpus.memory().pairs / LinkTally::bytes_per_pair, model.counts.links.entries.size()) {
  clear_totals();
}

std::size_t Pass::chunk_count() const {
  return options_.sample != nullptr ? options_.sample->size() : corpus_.batch_count();
}

double Pass::expect(std::size_t chunk, Scratch& scratch) const {
  Worker& worker = workers_[thread_index()];
  const bool sampled = options_.sample != nullptr;
  if (!sampled) corpus_.load(chunk, worker.batch);
  const PairBatch& batch = sampled ? (*options_.sample)[chunk] : worker.batch;
  const std::vector<bool> every_pair;
  const auto& wanted = sampled || !model_.is_refined() ? every_pair : corpus_.novel(chunk);

  scratch.links.clear();
  for (const Side side : both_sides) {
    scratch.words[side].assign(batch.sides[side].forms.size(), no_word);
    scratch.occurrences[side].assign(batch.sides[side].forms.size(), 0);
    scratch.moves[side].assign(move_count, 0);
  }
  double likelihood = 0;
  const auto count = [&](const PairView& pair, PairInference& inference) {
    likelihood += batch.hashes[pair.index] <= jump_cutoff_
                      ? inference.infer({scratch.moves.source, scratch.moves.target})
                      : inference.infer();
    list_links(pair, inference.posteriors(), worker, scratch.links);
    for (const Side side : both_sides) {
      for (const FormId form : pair.tokens[side]) {
        scratch.words[side][form] = pair.words[side][form].word.id();
        ++scratch.occurrences[side][form];
      }
    }
  };
  worker.inference.run(model_, batch, wanted, options_.jumps, count);
  scratch.links.add(worker.entries);
  worker.entries.clear();
  return likelihood;
}

void Pass::list_links(const PairView& pair, const LinkPosteriors& posteriors, Worker& worker,
                      LinkTally& tally) const {
  const float least = KNOB(least, 1e-4);
  for (std::size_t i = 0; i < pair.length(Side::source); ++i) {
    const WordId source = pair.at(Side::source, i).word.id();
    if (source == no_word) continue;
    const auto list = [&](std::size_t j, Directions directions, float count) {
      if (count < least) return;
      const WordId target = pair.at(Side::target, j).word.id();
      if (target == no_word) return;
      worker.entries.push_back(LinkTally::entry(source, target, directions, count));
    };
    const std::span<const float> reverse = posteriors.row(Side::target, i);
    for (std::size_t j = 0; j < reverse.size(); ++j) {
      const float forward = posteriors.given(Side::source, i, j);
      if (options_.counting == Counting::product) {
        list(j, Directions::both, forward * reverse[j]);
      } else if (options_.counting == Counting::mean) {
        list(j, Directions::both, (forward + reverse[j]) / 2);
      } else {
        list(j, Directions::forward, forward);
        list(j, Directions::reverse, reverse[j]);
      }
    }
    if (worker.entries.size() < entries_per_run) continue;
    tally.add(worker.entries);
    worker.entries.clear();
  }
}

void Pass::collect(const Scratch& scratch) {
  links_.add(scratch.links.slots());
  for (const Side side : both_sides) {
    for (std::size_t form = 0; form < scratch.words[side].size(); ++form) {
      const WordId word = scratch.words[side][form];
      if (word != no_word) occurrences_[side][word] += scratch.occurrences[side][form];
    }
    std::ranges::transform(moves_[side], scratch.moves[side], moves_[side].begin(), std::plus{});
  }
}

void Pass::share(Cluster& cluster) {
  links_.share(cluster);
  for (const Side side : both_sides) {
    cluster.sum(occurrences_[side]);
    cluster.sum(moves_[side]);
  }
}

void Pass::maximise() {
  // The old parameters and the workspaces have served; the new tables need their room.
  workers_.clear();
  model_.lexicon = {};
  Counts& counts = model_.counts;
  counts.links = {};
  if (options_.prior != nullptr) add_prior();

  counts.links = links_.take_table({model_.words.source.size(), model_.words.target.size()},
                                   KNOB(prune, 1e-4));
  for (const Side side : both_sides) {
    counts.occurrences[side].assign(occurrences_[side].begin(), occurrences_[side].end());
    for (std::size_t index = 0; index < move_count; ++index) {
      counts.jumps[side].rows[index / moves_per_row][index % moves_per_row] =
          moves_[side][index] * count_unit;
    }
  }
  model_.estimate(execution_);
  clear_totals();
}

void Pass::clear_totals() {
  workers_.resize(execution_.threads);
  for (const Side side : both_sides) {
    occurrences_[side].assign(model_.words[side].size(), 0);
    moves_[side].assign(move_count, 0);
  }
}

void Pass::add_prior() {
  const Counts& prior = *options_.prior;
  std::vector<LinkTally::Entry> entries;
  for (WordId source = 0; source < prior.links.rows(); ++source) {
    entries.clear();
    for (const auto& [target, given] : prior.links[source]) {
      if (options_.counting == Counting::separate) {
        entries.push_back(LinkTally::entry(source, target, Directions::forward, given.source));
        entries.push_back(LinkTally::entry(source, target, Directions::reverse, given.target));
      } else {
        entries.push_back(LinkTally::entry(source, target, Directions::both, given.source));
      }
    }
    links_.add(entries);
  }
  for (const Side side : both_sides) {
    for (WordId word = 0; word < prior.occurrences[side].size(); ++word) {
      occurrences_[side][word] += static_cast<std::int64_t>(prior.occurrences[side][word]);
    }
    for (std::size_t index = 0; index < move_count; ++index) {
      moves_[side][index] +=
          to_fixed(prior.jumps[side].rows[index / moves_per_row][index % moves_per_row]);
    }
  }
}

}  // namespace interlin::aligner
