#include "aligner/view/page.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "aligner/dictionary/dictionary.hpp"
#include "aligner/view/page_assets.hpp"
#include "aligner/workflow/aligned_pair.hpp"
#include "aligner/workflow/pair_details.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

using nlohmann::json;

constexpr std::size_t heat_map_words = 24;
constexpr std::size_t translations_shown = 3;
/// Below this, a cell of the grid is left blank.
constexpr float least_cell = 0.02F;

double rounded(double probability) { return std::round(probability * 1000) / 1000; }

/// What the text has beside its tokens, such as tags, each with the index of the token after it.
json gap_data(const AlignedPair& pair, Side side) {
  json gaps = json::array();
  std::string_view rest = pair.text[side];
  for (std::size_t index = 0; index <= pair.tokens[side].size(); ++index) {
    const bool is_last = index == pair.tokens[side].size();
    const std::size_t size = is_last ? rest.size() : pair.tokens[side][index].data() - rest.data();
    if (!text::trim(rest.substr(0, size)).empty())
      gaps.push_back({index, text::trim(rest.substr(0, size))});
    if (!is_last) rest.remove_prefix(size + pair.tokens[side][index].size());
  }
  return gaps;
}

json pair_data(const AlignedPair& pair, std::size_t position) {
  json data = {{"position", position},
               {"id", pair.record.id},
               {"source", pair.tokens.source},
               {"target", pair.tokens.target},
               {"gaps", json::array({gap_data(pair, Side::source), gap_data(pair, Side::target)})},
               {"links", json::array()}};
  for (const Link& link : pair.links) {
    data["links"].push_back(
        {link.source, link.target, rounded(link.probability), link.attached ? 1 : 0});
  }
  return data;
}

json grid_data(const AlignedPair& pair, const DecodedPair& alignment) {
  json cells = json::array();
  for (std::size_t source = 0; source < pair.tokens.source.size(); ++source) {
    for (std::size_t target = 0; target < pair.tokens.target.size(); ++target) {
      const float probability = alignment.inference->posteriors().mean(source, target);
      if (probability >= least_cell) cells.push_back({source, target, rounded(probability)});
    }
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

/// Aligns the pairs that are `shown` and those that the gold covers, and adds them to `page`.
void add_pairs(json& page, const StoredBitext& bitext, const Model& model,
               const std::set<std::size_t>& shown, const Gold* gold) {
  const std::size_t gold_count = gold == nullptr ? 0 : gold->sentence_count();
  std::set<std::size_t> wanted = shown;
  for (std::size_t position = 0; position < gold_count; ++position) wanted.insert(position);
  const std::vector<std::size_t> positions(wanted.begin(), wanted.end());
  const RecordBatch records = bitext.records_at(positions);

  PairPresenter presenter(bitext.options().splitting(), LinksOver::words);
  PairBatchBuilder builder(bitext.options().text);
  for (std::size_t index = 0; index < records.size(); ++index) {
    const AlignedPair& pair = presenter.present(records[index], {});
    builder.add(pair.tokens.source, pair.tokens.target);
  }
  Accuracy accuracy;
  const PairBatch batch = builder.finish();
  std::vector<PairScore> scores;
  Decoder(model, scoring).align(batch, [&](const DecodedPair& decoded) {
    scores.push_back(score_record(records[decoded.pair], decoded, model));
  });
  Decoder(model).align(batch, [&](const DecodedPair& alignment) {
    const std::size_t position = positions[alignment.pair];
    const AlignedPair& pair = presenter.present(records[alignment.pair], alignment.links);
    json data = shown.contains(position) ? pair_data(pair, position) : json();
    if (shown.contains(position)) {
      const PairScore score = scores[alignment.pair];
      data["score"] = rounded(score.value);
      if (score.value < 0.5F) data["flaw"] = name_of(score.flaw);
      data["cells"] = grid_data(pair, alignment);
    }
    if (position < gold_count) {
      data["gold"] = gold_data(*gold, pair, position);
      gold->compare(position, pair.links, accuracy);
    }
    if (shown.contains(position)) page["pairs"].push_back(std::move(data));
  });
  if (gold == nullptr) return;
  page["gold"] = {{"sentences", gold_count},
                  {"precision", accuracy.precision()},
                  {"recall", accuracy.recall()},
                  {"errorRate", accuracy.error_rate()}};
}

/// The positions of the `count` pairs that have the lowest scores.
std::set<std::size_t> worst_pairs(const StoredBitext& bitext, const Model& model, std::size_t count,
                                  const Execution& execution) {
  using Scored = std::vector<std::pair<float, std::size_t>>;
  Scored worst;
  StoredBitext::Replay pass(bitext, execution);
  align_batches<Scored>(
      pass, model, scoring,
      [&](const Batch& batch, const DecodedPair& pair, Scored& scored) {
        scored.emplace_back(score_record(batch.records[pair.pair], pair, model).value,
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
json entry_data(std::span<const Entry> entries) {
  const auto forms = [](const std::vector<FormCount>& variants) {
    json texts = json::array();
    for (const FormCount& variant : variants) texts.push_back(variant.text);
    return texts;
  };
  json data = json::array();
  for (const Entry& entry : entries) {
    data.push_back({entry.source, entry.target, rounded(entry.probability), entry.count,
                    rounded(entry.confidence), forms(entry.variants.source),
                    forms(entry.variants.target), entry.example_pair});
  }
  return data;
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

/// The data sits in a script element, which nothing in it may close.
std::string fill_template(const json& page) {
  constexpr std::string_view slot = "{{data}}";
  const std::string_view whole = page_template();
  std::string html(whole.substr(0, whole.find(slot)));
  for (const char& byte : page.dump(-1, ' ', false, json::error_handler_t::replace)) {
    html += byte == '<' ? std::string_view("\\u003c") : std::string_view(&byte, 1);
  }
  return html.append(whole.substr(whole.find(slot) + slot.size()));
}

}  // namespace

std::string make_page(const StoredBitext& bitext, const Model& model, const std::string& title,
                      const PageOptions& options, const Gold* gold, const Execution& execution) {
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
  json page = {{"title", title},
               {"pairCount", bitext.size()},
               {"worst", options.worst},
               {"selected", shown},
               {"jumps", jump_data(model)}};
  LinkedCorpus corpus(bitext, model, {}, execution);
  for (const bool is_glossary : {true, false}) {
    std::vector<Entry> entries = (is_glossary ? build_glossary : build_dictionary)(
        corpus, {.max_translations = is_glossary ? 1 : translations_shown}, *execution.progress);
    if (!is_glossary) page["lexicon"] = lexicon_data(entries, model);
    page[is_glossary ? "termCount" : "entryCount"] = entries.size();
    entries.resize(std::min(entries.size(), options.entries));
    page[is_glossary ? "terms" : "entries"] = entry_data(entries);
    for (const Entry& entry : entries) {
      if (options.all_examples) shown.insert(entry.example_pair);
    }
  }
  add_pairs(page, bitext, model, shown, gold);
  return fill_template(page);
}

}  // namespace interlin::aligner
