#include "aligner/glossary/dictionary/lexical_table.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "aligner/glossary/counts/budget.hpp"
#include "aligner/glossary/counts/pair_table.hpp"
#include "aligner/words/pipeline/aligned_pair.hpp"

namespace interlin::aligner {
namespace {

using text::WordId;

class TokenCounts {
 public:
  TokenCounts(bool with_null, const Budget& budget) : with_null_(with_null), budget_(budget) {
    for (const Side side : both_sides) tokens[side].add("NULL");
  }

  BySide<text::Vocabulary> tokens;
  PairTable<std::size_t> counts;
  bool has_all = true;

  void add(const AlignedPair& pair) {
    if (pair.tokens.source.empty() || pair.tokens.target.empty()) return;
    for (const Side side : both_sides) {
      ids_[side].clear();
      for (const std::string_view token : pair.tokens[side]) {
        ids_[side].push_back(id_of(side, token));
      }
      unlinked_[side].assign(ids_[side].size(), with_null_);
    }
    for (const Link& link : pair.links) {
      count({ids_.source[link.source], ids_.target[link.target]});
      unlinked_.source[link.source] = unlinked_.target[link.target] = false;
    }
    for (const Side side : both_sides) {
      for (std::size_t at = 0; at < ids_[side].size(); ++at) {
        BySide<WordId> ids{null, null};
        ids[side] = ids_[side][at];
        if (unlinked_[side][at]) count(ids);
      }
    }
  }

 private:
  static constexpr WordId null = 0;

  /// `no_word` for a new token once there is no room for more.
  WordId id_of(Side side, std::string_view token) {
    const WordId id = tokens[side].peak_bytes() < budget_.links / 3 ? tokens[side].add(token)
                                                                    : tokens[side].find(token);
    if (id == text::no_word) has_all = false;
    return id;
  }

  void count(BySide<WordId> ids) {
    if (ids.source == text::no_word || ids.target == text::no_word) return;
    ++counts[ids];
    if (counts.keep_within(budget_.links, std::identity{})) has_all = false;
  }

  bool with_null_;
  Budget budget_;
  BySide<std::vector<WordId>> ids_;
  BySide<std::vector<bool>> unlinked_;
};

}  // namespace

std::size_t write_lexical_table(BatchSource& source, const Model& model, TableStyle style,
                                const DictionaryOptions& options, const io::Sink& sink,
                                Progress& progress) {
  TokenCounts links(style == TableStyle::moses,
                    Budget(source.options().memory.value_or(MemoryPlan())));
  PairPresenter presenter(source.options().splitting(), LinksOver::pieces);
  collect_links(source, model, {}, [&](const Batch& batch, std::span<const Links> of_pair) {
    for (std::size_t pair = 0; pair < of_pair.size(); ++pair) {
      links.add(presenter.present(batch.records[pair], of_pair[pair]));
    }
  });

  if (!links.has_all) progress.note("memory was short, so the table leaves out some rare tokens");

  const Side given = starting_side(options.reverse);
  std::vector<double> totals(links.tokens[given].size());
  std::vector rows(links.counts.items().begin(), links.counts.items().end());
  for (const auto& [ids, count] : rows) totals[ids[given]] += count;
  std::ranges::sort(rows, {}, [&](const auto& row) {
    return std::tuple(row.ids[given], ~row.value, row.ids[other(given)]);
  });

  std::size_t written = 0;
  std::vector<std::size_t> translations(totals.size());
  for (const auto& [ids, count] : rows) {
    const double probability = count / totals[ids[given]];
    // The table's readers would cut such a token in two.
    const auto holds_space = [&](Side side) {
      return links.tokens[side][ids[side]].find_first_of("\v\f\r") != std::string_view::npos;
    };
    if (std::ranges::any_of(both_sides, holds_space) || count < options.min_count ||
        probability < options.min_probability.value_or(0) ||
        ++translations[ids[given]] > options.max_translations.value_or(SIZE_MAX)) {
      continue;
    }
    sink(fmt::format("{} {} {:.7f}\n", links.tokens[other(given)][ids[other(given)]],
                     links.tokens[given][ids[given]], probability));
    ++written;
  }
  return written;
}

}  // namespace interlin::aligner
