#include "aligner/corpus/pair_selection.hpp"

#include <algorithm>
#include <span>
#include <string>

#include <absl/container/flat_hash_set.h>

#include "interlin/io/packing.hpp"
#include "interlin/text/hash.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t counters = std::size_t{1} << 17;
/// A template has at least so many words on each side.
constexpr std::size_t least_fixed_words = 3;

std::size_t counter_of(std::uint64_t hash, Side side) {
  return (hash >> 20) % (counters / 2) * 2 + static_cast<std::size_t>(side);
}

/// Tells which hashes it has met before. Once its memory is full it learns no more of them, and
/// lets their repeats pass.
class RepeatFilter {
 public:
  explicit RepeatFilter(std::size_t memory_bytes) : memory_bytes_(memory_bytes) {}

  /// Whether this is the first time.
  bool admit(std::uint64_t hash) {
    // Growing holds the old table and one twice as large.
    const bool is_full = 8 * (met_.size() + 1) >= 7 * met_.capacity() &&
                         3 * met_.capacity() * (sizeof hash + 1) > memory_bytes_;
    return is_full ? !met_.contains(hash) : met_.insert(hash).second;
  }

 private:
  std::size_t memory_bytes_;
  absl::flat_hash_set<std::uint64_t> met_;
};

/// What every rank is told of a pair.
struct Outline {
  /// 0 if a side is empty.
  std::uint64_t hash = 0;
  /// A hash of the pair with blanks for its rare words, or 0 if too little of it is left.
  std::uint64_t template_hash = 0;
  BySide<std::uint32_t> bytes = {};
  std::uint64_t is_copy = 0;
};

struct FormOutline {
  /// 0 for punctuation.
  std::uint64_t hash;
  std::uint32_t bytes;
  bool is_rare;
};

Outline outline_of(const PairBatch& batch, std::size_t pair,
                   const BySide<std::vector<FormOutline>>& forms) {
  Outline outline{.hash = batch.cells(pair) == 0 ? 0 : batch.hashes[pair]};
  BySide<std::uint64_t> wordings{};
  bool has_template = true;
  for (const Side side : both_sides) {
    std::size_t fixed = 0;
    std::size_t blanks = 0;
    for (const FormId token : batch.sides[side][pair]) {
      const auto [hash, bytes, is_rare] = forms[side][token];
      outline.bytes[side] += bytes;
      if (hash == 0) continue;
      wordings[side] = mixed(wordings[side], hash);
      outline.template_hash = is_rare ? outline.template_hash : mixed(outline.template_hash, hash);
      ++(is_rare ? blanks : fixed);
    }
    has_template = has_template && fixed >= std::max(least_fixed_words, blanks);
  }
  outline.is_copy = wordings.source == wordings.target ? 1 : 0;
  if (!has_template) outline.template_hash = 0;
  return outline;
}

/// A word is rare if it has fewer than `least_count` uses.
std::vector<Outline> outlines_of(const PairBatch& batch, std::span<const std::int64_t> counts,
                                 std::int64_t least_count) {
  BySide<std::vector<FormOutline>> forms;
  for (const Side side : both_sides) {
    const text::StringList& words = batch.sides[side].words;
    for (FormId form = 0; form < words.size(); ++form) {
      const std::uint64_t hash = text::is_punctuation(words[form]) ? 0 : text::hash_of(words[form]);
      forms[side].push_back({hash, static_cast<std::uint32_t>(words[form].size()),
                             counts[counter_of(hash, side)] < least_count});
    }
  }
  std::vector<Outline> outlines(batch.size());
  for (std::size_t pair = 0; pair < batch.size(); ++pair)
    outlines[pair] = outline_of(batch, pair, forms);
  return outlines;
}

/// Takes the marks off the shifted pairs. `firsts` has the position of each batch's first pair.
void leave_out_shifts(std::span<const std::size_t> firsts, PairSelection& chosen) {
  for (const auto& [first, end, offset] : chosen.shifts) {
    std::size_t batch = std::ranges::upper_bound(firsts, first) - firsts.begin() - 1;
    for (std::size_t position = first; position < end; ++position) {
      while (position >= firsts[batch + 1]) ++batch;
      if (chosen.is_usable[batch].empty()) continue;
      chosen.is_usable[batch][position - firsts[batch]] = false;
      chosen.is_distinct[batch][position - firsts[batch]] = false;
    }
  }
}

std::size_t count_distinct(const PairSelection& chosen, Cluster& cluster) {
  std::int64_t count = 0;
  for (const std::vector<bool>& marks : chosen.is_distinct)
    count += std::ranges::count(marks, true);
  cluster.sum({&count, 1});
  return count;
}

}  // namespace

void PairSelector::count(const PairBatch& batch) {
  counts_.resize(counters);
  pairs_ += static_cast<std::int64_t>(batch.size());
  for (const Side side : both_sides) {
    const Sentences& sentences = batch.sides[side];
    std::vector<std::uint32_t> uses(sentences.words.size());
    for (const FormId form : sentences.tokens) ++uses[form];
    for (FormId form = 0; form < uses.size(); ++form)
      counts_[counter_of(text::hash_of(sentences.words[form]), side)] += uses[form];
  }
}

PairSelection PairSelector::choose(std::size_t batch_count,
                                   const std::function<void(std::size_t, PairBatch&)>& load,
                                   std::size_t memory_bytes, Cluster& cluster) && {
  cluster.require_same(batch_count, "the corpus");
  counts_.resize(counters);
  cluster.sum(counts_);
  cluster.sum({&pairs_, 1});
  // A word that is rarer than this cannot be a fixed part of a template that has more pairs.
  const std::int64_t most_alike = std::max<std::int64_t>(16, pairs_ / 1000);

  const auto choose_among = [&](bool takes_copies) {
    PairSelection chosen{std::vector<std::vector<bool>>(batch_count),
                         std::vector<std::vector<bool>>(batch_count),
                         0,
                         {}};
    RepeatFilter repeats(memory_bytes);
    std::vector<std::uint32_t> alike(counters);
    ShiftFinder shifts;
    std::vector<std::size_t> firsts{0};
    PairBatch batch;
    for (std::size_t index = 0; index < batch_count; ++index) {
      // Every rank sees every pair's outline, in order, so all agree on which came first.
      load(index, batch);
      std::string bytes(io::pack(outlines_of(batch, counts_, most_alike)));
      cluster.broadcast(cluster.owner(index), bytes);
      firsts.push_back(firsts.back());
      for (const auto& [hash, template_hash, lengths, is_copy] : io::unpack<Outline>(bytes)) {
        const bool is_usable = hash != 0 && (is_copy == 0 || takes_copies);
        const bool is_distinct =
            is_usable && repeats.admit(hash) &&
            (template_hash == 0 || ++alike[counter_of(template_hash, Side::source)] <= most_alike);
        shifts.add(lengths);
        ++firsts.back();
        chosen.fingerprint = 31 * chosen.fingerprint + hash;
        if (!cluster.owns(index)) continue;
        chosen.is_usable[index].push_back(is_usable);
        chosen.is_distinct[index].push_back(is_distinct);
      }
    }
    chosen.shifts = shifts.finish();
    leave_out_shifts(firsts, chosen);
    chosen.count = count_distinct(chosen, cluster);
    return chosen;
  };
  // A text that is aligned with itself has nothing but copies to learn from.
  PairSelection chosen = choose_among(false);
  return chosen.count > 0 ? chosen : choose_among(true);
}

}  // namespace interlin::aligner
