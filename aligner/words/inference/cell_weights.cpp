#include "aligner/words/inference/cell_weights.hpp"

#include <algorithm>
#include <utility>

#include "interlin/kernels/aligned_vector.hpp"

namespace interlin::aligner {

namespace {

/// How many words, or occurrences of one, memory is asked for ahead of its use.
constexpr std::size_t lookahead = 4;

}  // namespace

void CellWeights::DenseRow::reset(std::size_t target_ids) {
  for (const WordId target : targets_) {
    if (target != no_word) columns_[target] = not_in_batch;
  }
  loaded_ = {};
  columns_.resize(target_ids, not_in_batch);
  targets_.assign(never_seen + 1, no_word);
  values_.assign(never_seen + 1, {});
}

CellWeights::Column CellWeights::DenseRow::add_column(WordId target) {
  if (target == no_word) return never_seen;
  if (columns_[target] == not_in_batch) {
    columns_[target] = targets_.size();
    targets_.push_back(target);
    values_.emplace_back();
  }
  return columns_[target];
}

void CellWeights::DenseRow::load(Row row) {
  if (row.data() == loaded_.data() && row.size() == loaded_.size()) return;
  if (8 * loaded_.size() > values_.size()) {
    std::ranges::fill(values_, Weights{});
  } else {
    for (const auto& entry : loaded_) values_[columns_[entry.target]] = {};
  }
  for (const auto& [target, given] : row) values_[columns_[target]] = given;
  loaded_ = row;
}

void CellWeights::bind(const Model& model, const PairBatch& batch, const BatchWords& words) {
  model_ = &model;
  batch_ = &batch;
  words_ = &words;
  targets_.resize(words.forms.target.size());
  for (std::size_t index = 0; index < level_count; ++index) {
    const Lexicon::Level& level = model.lexicon.level(index);
    rows_[index].reset(model.words.target.size(index));
    for (FormId form = 0; form < targets_.size(); ++form) {
      const WordId id = words.forms.target[form].word.ids[index];
      targets_[form].columns[index] = rows_[index].add_column(id);
      targets_[form].remainders[index] = level.remainder(Side::target, id);
    }
  }

  // Words that share a prefix follow each other, so that its row is loaded once.
  sources_.resize(words.forms.source.size());
  std::vector<std::pair<std::uint64_t, FormId>> order(sources_.size());
  for (FormId form = 0; form < order.size(); ++form) {
    const auto& ids = words.forms.source[form].word.ids;
    order[form] = {std::uint64_t{ids[2]} << 32 | ids[1], form};
  }
  std::ranges::sort(order, {}, [](const auto& each) { return each.first; });
  for (std::size_t place = 0; place < order.size(); ++place) {
    Source& source = sources_[place];
    source.form = order[place].second;
    for (std::size_t index = 0; index < level_count; ++index) {
      const Lexicon::Level& level = model.lexicon.level(index);
      const WordId id = words.forms.source[source.form].word.ids[index];
      source.rows[index] = level.own[id];
      source.remainders[index] = level.remainder(Side::source, id);
    }
  }
}

std::span<const PackedWeights> CellWeights::compute(std::span<const std::uint32_t> pairs) {
  const auto& [sources, targets] = batch_->sides;
  std::uint32_t cell_count = 0;
  occurrences_.build(sources_.size(), [&](auto put) {
    cell_count = 0;
    for (const std::uint32_t pair : pairs) {
      const auto tokens = static_cast<std::uint32_t>(targets[pair].size());
      for (const FormId form : sources[pair]) {
        put(form, {cell_count, targets.starts[pair], tokens});
        cell_count += tokens;
      }
    }
  });
  kernels::make_room(cells_, cell_count + kernels::padded<PackedWeights>(1));
  present_.clear();
  for (const Source& source : sources_) {
    if (!occurrences_[source.form].empty()) present_.push_back(&source);
  }
  for (std::size_t index = 0; index < present_.size(); ++index) {
    if (index + lookahead < present_.size()) prefetch(*present_[index + lookahead]);
    fill_rows(*present_[index]);
  }

  PackedWeights* cells = cells_.data();
  for (const std::uint32_t pair : pairs) {
    add_unseen_look_alikes(pair, cells);
    cells += batch_->cells(pair);
  }
  return {cells_.data(), cell_count};
}

/// Most words are rare, so most of the time would go in waiting for their rows and their cells.
void CellWeights::prefetch(const Source& source) const {
  constexpr std::size_t lines = 8;
  constexpr std::size_t entries_in_line = kernels::vector_bytes / sizeof(SparseTable::Entry);
  for (const Row row : source.rows) {
    for (std::size_t line = 0; line < lines; ++line)
      __builtin_prefetch(row.data() + std::min(row.size(), line * entries_in_line));
  }
  const Occurrence& first = occurrences_[source.form].front();
  __builtin_prefetch(&batch_->sides.target.tokens[first.first_token]);
  __builtin_prefetch(&cells_[first.first_cell], 1);
}

void CellWeights::fill_rows(const Source& source) {
  std::array<const Weights*, level_count> own{};
  for (std::size_t level = 0; level < level_count; ++level) {
    rows_[level].load(source.rows[level]);
    own[level] = rows_[level].data();
  }
  const auto weigh = [remainders = source.remainders, own](const Target& target) {
    Weights weights{1, 1};
    for (std::size_t level = level_count; level-- > 0;) {
      const Weights& earned = own[level][target.columns[level]];
      weights = {earned.source + remainders[level] * weights.source,
                 earned.target + target.remainders[level] * weights.target};
    }
    return PackedWeights(weights);
  };
  const auto fill = [&](auto weights_of) {
    const std::span<const Occurrence> occurrences = occurrences_[source.form];
    for (std::size_t index = 0; index < occurrences.size(); ++index) {
      const Occurrence& occurrence = occurrences[index];
      const Occurrence& ahead = occurrences[std::min(index + lookahead, occurrences.size() - 1)];
      __builtin_prefetch(&batch_->sides.target.tokens[ahead.first_token]);
      __builtin_prefetch(&cells_[ahead.first_cell], 1);
      const FormId* tokens = &batch_->sides.target.tokens[occurrence.first_token];
      std::transform(tokens, tokens + occurrence.tokens, &cells_[occurrence.first_cell],
                     weights_of);
    }
  };

  // A frequent word meets most target words several times, so it weighs them all just once.
  std::size_t cells = 0;
  for (const Occurrence& occurrence : occurrences_[source.form]) cells += occurrence.tokens;
  if (cells > targets_.size()) {
    by_target_.resize(targets_.size());
    std::ranges::transform(targets_, by_target_.begin(), weigh);
    fill([table = by_target_.data()](FormId form) { return table[form]; });
  } else {
    fill([&, table = targets_.data()](FormId form) { return weigh(table[form]); });
  }
}

/// The lexicon holds the spelling counts of the pairs that it has. A rare word's look-alike may be
/// new to it; this gives that pair what its spelling alone would earn.
void CellWeights::add_unseen_look_alikes(std::size_t pair, PackedWeights* cells) const {
  const std::span<const FormId> sources = batch_->sides.source[pair];
  const std::span<const FormId> targets = batch_->sides.target[pair];
  const auto compare = [&](std::size_t i, std::size_t j) {
    const float count = model_->spelling.likeness(words_->spellings.source[sources[i]],
                                                  words_->spellings.target[targets[j]]);
    if (count == 0) return;
    const BySide<WordId> ids{words_->forms.source[sources[i]].word.id(),
                             words_->forms.target[targets[j]].word.id()};
    const Weights earned = model_->lexicon.weights_of(count, ids, model_->words);
    PackedWeights& cell = cells[i * targets.size() + j];
    cell = PackedWeights({std::max(cell.unpack().source, earned.source),
                          std::max(cell.unpack().target, earned.target)});
  };
  for (std::size_t i = 0; i < sources.size(); ++i) {
    if (!words_->forms.source[sources[i]].is_rare) continue;
    for (std::size_t j = 0; j < targets.size(); ++j) compare(i, j);
  }
  for (std::size_t j = 0; j < targets.size(); ++j) {
    if (!words_->forms.target[targets[j]].is_rare) continue;
    for (std::size_t i = 0; i < sources.size(); ++i) compare(i, j);
  }
}

}  // namespace interlin::aligner
