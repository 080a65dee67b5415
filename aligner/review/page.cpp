#include "aligner/review/page.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "aligner/bitext/languages.hpp"
#include "aligner/cleaning/pair_details.hpp"
#include "aligner/glossary/dictionary/dictionary.hpp"
#include "aligner/page/page_data.hpp"
#include "aligner/page/templates.hpp"
#include "aligner/words/pipeline/aligned_pair.hpp"

namespace interlin::aligner {
namespace {

using nlohmann::json;

constexpr std::size_t heat_map_words = 24;
constexpr std::size_t translations_shown = 3;
/// Below this, a cell of the grid is left blank.
constexpr float least_cell = 0.02F;

double rounded(double probability) { return std::round(probability * 1000) / 1000; }

/// The text as it was written, cut so that every second piece is a token.
json pieces_of(const AlignedPair& pair, Side side) {
  json pieces = json::array();
  std::size_t at = 0;
  for (const Extent token : pair.extents[side]) {
    pieces.push_back(Extent{at, token.start}.of(pair.text[side]));
    pieces.push_back(token.of(pair.text[side]));
    at = token.end;
  }
  pieces.push_back(pair.text[side].substr(at));
  return pieces;
}

json pair_data(const AlignedPair& pair, std::size_t position) {
  json data = {
      {"position", position},
      {"id", pair.segment.id},
      {"source", pair.tokens.source},
      {"target", pair.tokens.target},
      {"pieces", json::array({pieces_of(pair, Side::source), pieces_of(pair, Side::target)})},
      {"links", json::array()}};
  // Subword pieces are shown joined, but a verdict is for the text of the file.
  if (pair.text.source != pair.segment.text.source || pair.text.target != pair.segment.text.target)
    data["raw"] = {pair.segment.text.source, pair.segment.text.target};
  for (const Link& link : pair.links) {
    data["links"].push_back(
        {link.source, link.target, rounded(link.probability), link.attached ? 1 : 0});
  }
  return data;
}

json grid_data(const DecodedPair& alignment) {
  json cells = json::array();
  for (const LikelyLink& link : alignment.posteriors) {
    if (link.mean() >= least_cell)
      cells.push_back({link.source, link.target, rounded(link.mean())});
  }
  return cells;
}

json gold_data(const Gold& gold, const AlignedPair& pair, std::size_t position) {
  json data = json::array();
  for (const auto& [sentence, cell, sure] : gold[position]) {
    if (cell.source >= pair.tokens.source.size() || cell.target >= pair.tokens.target.size()) {
      throw Error(
          fmt::format("{}: sentence {}: a link lies outside the pair's {} and {} tokens; check {}, "
                      "and that the bitext starts with the gold's sentences",
                      gold.name(), position + 1, pair.tokens.source.size(),
                      pair.tokens.target.size(), setting("gold_base")));
    }
    data.push_back({cell.source, cell.target, sure ? 1 : 0});
  }
  return data;
}

/// Aligns the pairs that are `shown` and those that the gold covers, a few at a time.
class PairData {
 public:
  PairData(const StoredBitext& bitext, const Model& model, const std::set<std::size_t>& shown,
           const Gold* gold)
      : bitext_(bitext),
        model_(model),
        shown_(shown),
        gold_(gold),
        gold_count_(gold == nullptr ? 0 : gold->sentence_count()),
        presenter_(bitext.options().splitting(), LinksOver::words) {}

  void add_to(PageData& page) {
    page.add_each("pairs", [&](const std::function<void(const json&)>& add) {
      StoredBitext::Cursor pairs(bitext_);
      std::size_t bytes = 0;
      const auto take = [&](std::size_t position) {
        const Segment pair = pairs[position];
        positions_.push_back(position);
        records_.add(pair);
        bytes += sizeof pair + pair.text.source.size() + pair.text.target.size();
        if (bytes < batch_text_bytes / 4) return;
        align(add);
        bytes = 0;
      };
      for (std::size_t position = 0; position < gold_count_; ++position) take(position);
      std::for_each(shown_.lower_bound(gold_count_), shown_.end(), take);
      align(add);
    });
    if (gold_ == nullptr) return;
    page.add("gold", {{"sentences", gold_count_},
                      {"precision", accuracy_.precision()},
                      {"recall", accuracy_.recall()},
                      {"errorRate", accuracy_.error_rate()}});
  }

 private:
  void align(const std::function<void(const json&)>& add) {
    PairBatchBuilder builder(bitext_.options().text);
    for (std::size_t index = 0; index < records_.size(); ++index) {
      const AlignedPair& pair = presenter_.present(records_[index], {});
      builder.add(pair.tokens.source, pair.tokens.target);
    }
    const PairBatch batch = builder.finish();
    std::vector<PairScore> scores;
    Decoder(model_, scoring).align(batch, [&](const DecodedPair& decoded) {
      scores.push_back(score_segment(records_[decoded.pair], decoded, model_));
    });
    Decoder(model_).align(batch, [&](const DecodedPair& alignment) {
      const std::size_t position = positions_[alignment.pair];
      const AlignedPair& pair = presenter_.present(records_[alignment.pair], alignment.links);
      json data = pair_data(pair, position);
      if (position < gold_count_) {
        data["gold"] = gold_data(*gold_, pair, position);
        gold_->compare(position, pair.links, accuracy_);
      }
      if (!shown_.contains(position)) return;
      const PairScore score = scores[alignment.pair];
      data["score"] = rounded(score.value);
      if (score.value < 0.5F) data["flaw"] = name_of(score.flaw);
      data["cells"] = grid_data(alignment);
      add(data);
    });
    positions_.clear();
    records_.clear();
  }

  const StoredBitext& bitext_;
  const Model& model_;
  const std::set<std::size_t>& shown_;
  const Gold* gold_;
  std::size_t gold_count_;
  PairPresenter presenter_;
  Accuracy accuracy_;
  std::vector<std::size_t> positions_;
  RecordBatch records_;
};

/// The positions of the `count` pairs that have the lowest scores.
std::set<std::size_t> worst_pairs(const StoredBitext& bitext, const Model& model, std::size_t count,
                                  const Execution& execution) {
  using Scored = std::vector<std::pair<float, std::size_t>>;
  Scored worst;
  StoredBitext::Replay pass(bitext, execution);
  align_batches<Scored>(
      pass, model, scoring,
      [&](const Batch& batch, const DecodedPair& pair, Scored& scored) {
        scored.emplace_back(score_segment(batch.records[pair.pair], pair, model).value,
                            batch.first_pair + pair.pair);
      },
      [&](const Batch&, Scored& scored) {
        std::ranges::move(std::exchange(scored, {}), std::back_inserter(worst));
        if (worst.size() <= count) return;
        std::ranges::nth_element(worst, worst.begin() + count);
        worst.resize(count);
      });
  std::set<std::size_t> positions;
  for (const auto& [score, position] : worst) positions.insert(position);
  return positions;
}

/// An entry is its source, its target, three figures, the forms of each side, and its example.
/// `may_show` picks the forms.
template <class MayShow>
json entry_data(const Entry& entry, MayShow may_show) {
  const auto forms = [&](const std::vector<FormCount>& variants) {
    json texts = json::array();
    for (const FormCount& variant : variants) {
      if (may_show(variant)) texts.push_back(variant.text);
    }
    return texts;
  };
  return {entry.source,
          entry.target,
          rounded(entry.probability),
          entry.count,
          rounded(entry.confidence),
          forms(entry.variants.source),
          forms(entry.variants.target),
          entry.example_pair};
}

/// Both directions' probabilities among the commonest words and their first translations.
json lexicon_data(const std::vector<Entry>& entries, const Model& model) {
  BySide<std::vector<WordId>> ids;
  json data = {{"source", json::array()},
               {"target", json::array()},
               {"forward", json::array()},
               {"reverse", json::array()}};
  for (const Entry& entry : entries) {
    const BySide<std::string> words{entry.source, entry.target};
    const auto id_of = [&](Side side) {
      return model.words[side].find(model.text.word_of(words[side]));
    };
    if (id_of(Side::source) == no_word || id_of(Side::target) == no_word) continue;
    if (ids.source.size() == heat_map_words ||
        std::ranges::count(ids.source, id_of(Side::source)) > 0) {
      continue;
    }
    for (const Side side : both_sides) {
      if (std::ranges::count(ids[side], id_of(side)) > 0) continue;
      ids[side].push_back(id_of(side));
      data[std::string(name_of(side))].push_back(words[side]);
    }
  }
  for (std::size_t row = 0; row < ids.source.size(); ++row) {
    for (std::size_t column = 0; column < ids.target.size(); ++column) {
      for (const Side given : both_sides) {
        const float probability = model.probability(given, ids.source[row], ids.target[column]);
        data[given == Side::source ? "forward" : "reverse"].push_back(
            {row, column, rounded(probability)});
      }
    }
  }
  return data;
}

json jump_data(const Model& model) {
  if (!model.parts().word_order) return nullptr;
  const auto buckets = [&](Side given) {
    const MoveRow& moves = model.jumps[given].common;
    return std::vector<float>(moves.begin(), moves.begin() + jump_buckets);
  };
  return {{"forward", buckets(Side::source)}, {"reverse", buckets(Side::target)}};
}

/// Adds the terms and the dictionary. What comes from only one or two pairs would give those away,
/// so it is there only if its example is `shown`.
void add_entries(PageData& page, LinkedCorpus corpus, const Model& model,
                 const PageOptions& options, std::set<std::size_t>& shown, Progress& progress) {
  const auto may_show = [&](const auto& entry) {
    return entry.is_widespread || shown.contains(entry.example_pair);
  };
  for (const bool is_glossary : {true, false}) {
    std::vector<Entry> entries = (is_glossary ? build_glossary : build_dictionary)(
        corpus, {.max_translations = is_glossary ? 1 : translations_shown}, progress);
    page.add(is_glossary ? "termCount" : "entryCount", entries.size());
    for (std::size_t index = 0;
         options.all_examples && index < std::min(entries.size(), options.entries); ++index)
      shown.insert(entries[index].example_pair);
    std::erase_if(entries, std::not_fn(may_show));
    if (!is_glossary) page.add("lexicon", lexicon_data(entries, model));
    entries.resize(std::min(entries.size(), options.entries));
    page.add_each(is_glossary ? "terms" : "entries", [&](const auto& add) {
      for (const Entry& entry : entries) add(entry_data(entry, may_show));
    });
  }
}

}  // namespace

void make_page(const StoredBitext& bitext, const Model& model, const std::string& title,
               const PageOptions& options, const Gold* gold, const io::Sink& sink,
               const Execution& execution) {
  const std::size_t first = options.first - 1;
  if (first >= bitext.size()) {
    throw Error(fmt::format("the bitext has {} pairs, so the page cannot start at pair {}",
                            bitext.size(), options.first));
  }
  if (gold != nullptr && gold->sentence_count() > bitext.size()) {
    throw Error(fmt::format(
        "{}: covers {} sentences, but the bitext has {}; give the bitext that it was made for",
        gold->name(), gold->sentence_count(), bitext.size()));
  }
  std::set<std::size_t> shown;
  if (options.worst) shown = worst_pairs(bitext, model, options.pairs, execution);
  for (std::size_t position = first;
       !options.worst && position < std::min(first + options.pairs, bitext.size()); ++position) {
    shown.insert(position);
  }
  PageData page(view_template(), sink);
  page.add("title", title);
  page.add("fingerprint", std::to_string(bitext.corpus().selection().fingerprint));
  const auto tag_of = [&](Side side) {
    return names_a_language(bitext.languages()[side]) ? tag_for_files(bitext.languages()[side])
                                                      : "";
  };
  page.add("languages", json::array({tag_of(Side::source), tag_of(Side::target)}));
  page.add("cut", name_in(tokenisation_names, bitext.options().text.tokenisation));
  page.add("pairCount", bitext.size());
  page.add("worst", options.worst);
  page.add("selected", shown);
  page.add("jumps", jump_data(model));
  add_entries(page, {bitext, model, {}, execution}, model, options, shown, *execution.progress);
  PairData(bitext, model, shown, gold).add_to(page);
  page.finish();
}

}  // namespace interlin::aligner
