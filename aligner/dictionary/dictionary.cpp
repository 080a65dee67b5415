#include "aligner/dictionary/dictionary.hpp"

#include <algorithm>
#include <set>

#include "aligner/dictionary/whole_translations.hpp"
#include "aligner/evidence/ranking.hpp"
#include "aligner/terms/glossary.hpp"

namespace interlin::aligner {
namespace {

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

DictionaryOptions with_min_count(DictionaryOptions options, const LinkedCorpus& corpus) {
  if (options.min_count == 0) options.min_count = corpus.bitext.size() < small_bitext ? 1 : 2;
  return options;
}

std::vector<Entry> finished(std::vector<Entry> entries, const LinkedCorpus& corpus, bool reverse,
                            Progress& progress) {
  if (!corpus.has_all)
    progress.note("memory was short, so the dictionary leaves out its rarest entries");
  add_examples(corpus.bitext, reverse, entries);
  return entries;
}

}  // namespace

std::vector<Entry> build_dictionary(LinkedCorpus& corpus, const DictionaryOptions& options,
                                    Progress& progress) {
  const DictionaryOptions settled = with_min_count(options, corpus);
  const Side from = options.reverse ? Side::target : Side::source;
  complete_translations(corpus, from);
  if (options.terms) add_terms(corpus, from, settled.min_count);
  std::vector<Entry> entries =
      rank_entries(corpus.links, corpus.words, settled, corpus.room.entries);
  corpus.has_all = corpus.has_all && entries.size() < corpus.room.entries;

  std::set<std::string> found;
  for (const Entry& entry : options.words.empty() ? std::span<Entry>() : entries)
    found.insert(text::fold_case(entry.source));
  for (const std::string& word : options.words) {
    if (found.insert(text::fold_case(word)).second) progress.note("not found: " + word);
  }
  return finished(std::move(entries), corpus, options.reverse, progress);
}

std::vector<Entry> build_glossary(LinkedCorpus& corpus, const DictionaryOptions& options,
                                  Progress& progress) {
  DictionaryOptions settled = with_min_count(options, corpus);
  // Whoever lists a word wants even its one occurrence.
  if (!options.words.empty() && options.min_count == 0) settled.min_count = 1;
  return finished(find_terms(corpus, settled, progress), corpus, options.reverse, progress);
}

}  // namespace interlin::aligner
