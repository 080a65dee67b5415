#include "aligner/dictionary/dictionary.hpp"

#include <algorithm>

#include "aligner/dictionary/ranking.hpp"
#include "aligner/dictionary/terms.hpp"
#include "aligner/formats/languages.hpp"

namespace interlin::aligner {
namespace {

/// Gathers what the links of a bitext say, a batch at a time.
struct Tally {
  Tally(const Model& model, const DictionaryRoom& room)
      : words{{model.words.source, room.spellings}, {model.words.target, room.spellings}},
        text(room.text_bytes),
        most_pairs_(room.pairs) {}

  BySide<Headwords> words;
  EvidenceTable links;
  /// Only if terms are wanted.
  LinkedText text;
  bool has_all = true;

  void add(const Batch& batch, std::span<const Links> links_of_pair,
           const std::vector<bool>& is_first, bool keep_text) {
    for (const Side side : both_sides) {
      words[side].add(batch.pairs.sides[side], batch.records, side, tokens_[side]);
    }
    LinkedPairs linked;
    for (std::size_t pair = 0; pair < batch.pairs.size(); ++pair) {
      BySide<std::span<const SpellingId>> sentence;
      for (const Side side : both_sides) {
        const Sentences& sentences = batch.pairs.sides[side];
        sentence[side] =
            std::span(tokens_[side]).subspan(sentences.starts[pair], sentences[pair].size());
      }
      for (const Link& link : links_of_pair[pair]) {
        const EvidenceTable::Ids ids{words.source.word_of(sentence.source[link.source]),
                                     words.target.word_of(sentence.target[link.target])};
        if (ids.source == text::no_word || ids.target == text::no_word) continue;
        links[ids].add(link.probability, batch.first_pair + pair,
                       sentence.source.size() + sentence.target.size());
      }
      if (links.keep_within(most_pairs_, &Evidence::count)) has_all = false;
      if (keep_text)
        linked.add(batch.first_pair + pair, sentence, links_of_pair[pair], is_first[pair]);
    }
    if (keep_text) text.add(linked);
  }

 private:
  std::size_t most_pairs_;
  BySide<std::vector<SpellingId>> tokens_;
};

void add_examples(const StoredBitext& bitext, bool reverse, std::vector<Entry>& entries) {
  std::vector<Entry*> waiting(entries.size());
  std::ranges::transform(entries, waiting.begin(), [](Entry& entry) { return &entry; });
  std::ranges::sort(waiting, {}, &Entry::example_pair);

  TokenSplitter joiner({.subwords = bitext.options().subwords});
  const auto excerpt = [&](std::string_view text) {
    joiner.split(text);
    const std::string_view start = text::first_characters(joiner.text(), max_example_characters);
    return text::normalise(start) + (start.size() < joiner.text().size() ? "\u2026" : "");
  };
  constexpr std::size_t at_once = 4096;
  for (std::span rest(waiting); !rest.empty();) {
    const std::span<Entry*> some = rest.first(std::min(at_once, rest.size()));
    rest = rest.subspan(some.size());
    std::vector<std::size_t> pairs(some.size());
    std::ranges::transform(some, pairs.begin(), &Entry::example_pair);
    const RecordBatch records = bitext.records_at(pairs);
    for (std::size_t index = 0; index < some.size(); ++index) {
      const Record record = records[index];
      some[index]->source_example = excerpt(reverse ? record.target : record.source);
      some[index]->target_example = excerpt(reverse ? record.source : record.target);
    }
  }
}

std::vector<Entry> find_entries(const StoredBitext& bitext, const Model& model,
                                const DictionaryOptions& options, const Execution& execution) {
  const DictionaryRoom room(bitext.corpus().memory());
  Tally tally(model, room);
  for (const Side side : both_sides) {
    const std::string language = Language(bitext.languages()[side]).code;
    if (!model.text.keep_case && (language == "tr" || language == "az"))
      tally.words[side].fold_as_turkic();
  }
  StoredBitext::Replay pass(bitext, execution);
  collect_links(pass, model, {.bare = true}, [&](const Batch& batch, std::span<const Links> links) {
    tally.add(batch, links, bitext.corpus().distinct().is_first[batch.index], options.terms);
  });
  for (const Side side : both_sides) tally.words[side].finish();
  if (options.terms &&
      !add_terms(tally.text, model, tally.words, tally.links, room, pass.threads()))
    tally.has_all = false;

  std::vector<Entry> entries = rank_entries(tally.links, tally.words, options, room.entries);
  if (!tally.has_all || tally.words.source.is_full() || tally.words.target.is_full() ||
      entries.size() == room.entries) {
    execution.progress->note("memory was short, so the dictionary leaves out its rarest entries");
  }
  return entries;
}

}  // namespace

std::vector<Entry> build_dictionary(const StoredBitext& bitext, const Model& model,
                                    const DictionaryOptions& options, const Execution& execution) {
  DictionaryOptions settled = options;
  if (options.min_count == 0) settled.min_count = bitext.size() < small_bitext ? 1 : 2;
  std::vector<Entry> entries = find_entries(bitext, model, settled, execution);
  add_examples(bitext, options.reverse, entries);
  return entries;
}

}  // namespace interlin::aligner
