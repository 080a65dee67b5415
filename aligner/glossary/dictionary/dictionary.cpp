#include "aligner/glossary/dictionary/dictionary.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "aligner/glossary/counts/ranking.hpp"
#include "aligner/glossary/dictionary/whole_translations.hpp"
#include "aligner/glossary/terms/glossary.hpp"
#include "aligner/glossary/terms/inflection.hpp"
#include "aligner/glossary/terms/runs.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

void add_examples(const StoredBitext& bitext, bool reverse, std::vector<Entry>& entries) {
  std::vector<Entry*> waiting(entries.size());
  std::ranges::transform(entries, waiting.begin(), [](Entry& entry) { return &entry; });
  std::ranges::sort(waiting, {}, &Entry::example_pair);

  TokenSplitter joiner({.subwords = bitext.options().subwords});
  const auto excerpt = [&](std::string_view whole) {
    joiner.split(whole);
    const std::string_view text = text::trim(joiner.text());
    const std::string_view start = text::first_characters(text, max_example_characters);
    return std::string(start) + (start.size() < text.size() ? "\u2026" : "");
  };
  const Side from = starting_side(reverse);
  StoredBitext::Cursor pairs(bitext);
  for (Entry* entry : waiting) {
    const Segment pair = pairs[entry->example_pair];
    entry->source_example = excerpt(pair.text[from]);
    entry->target_example = excerpt(pair.text[other(from)]);
  }
}

DictionaryOptions with_min_count(DictionaryOptions options, const LinkedCorpus& corpus) {
  if (options.min_count == 0) options.min_count = corpus.bitext.size() < small_bitext ? 1 : 2;
  return options;
}

void drop_excepted(std::vector<Entry>& entries, const LinkedCorpus& corpus,
                   const DictionaryOptions& options) {
  const Side from = starting_side(options.reverse);
  const Inflections inflections(corpus, from);
  std::multimap<std::string, std::string> by_outline;
  for (const std::string& term : options.excepted) {
    const std::string key = key_of_phrase(term, corpus.words[from]);
    by_outline.emplace(outline_of(key), key);
  }
  std::erase_if(entries, [&](const Entry& entry) {
    const std::string key = key_of_phrase(entry.source, corpus.words[from]);
    const auto [first, end] = by_outline.equal_range(outline_of(key));
    return std::any_of(first, end,
                       [&](const auto& each) { return inflections.are_forms(each.second, key); });
  });
}

void keep_first(std::vector<Entry>& entries, std::size_t headwords) {
  const auto end = std::ranges::find_if(entries, [&](const Entry& entry) {
    const bool is_new = &entry == entries.data() || entry.source != (&entry - 1)->source;
    return is_new && headwords-- == 0;
  });
  entries.erase(end, entries.end());
}

std::vector<Entry> finished(std::vector<Entry> entries, const LinkedCorpus& corpus,
                            const DictionaryOptions& options, Progress& progress) {
  if (!options.excepted.empty()) drop_excepted(entries, corpus, options);
  if (options.top) keep_first(entries, *options.top);
  if (!corpus.has_all)
    progress.note("memory was short, so the dictionary leaves out its rarest entries");
  add_examples(corpus.bitext, options.reverse, entries);
  return entries;
}

}  // namespace

std::vector<Entry> build_dictionary(LinkedCorpus& corpus, const DictionaryOptions& options,
                                    Progress& progress) {
  const DictionaryOptions settled = with_min_count(options, corpus);
  const Side from = starting_side(options.reverse);
  complete_translations(corpus, from);
  if (options.terms) add_terms(corpus, from, settled.min_count);
  std::vector<Entry> entries =
      rank_entries(corpus.links, corpus.words, settled, corpus.budget.most_entries());
  corpus.has_all = corpus.has_all && entries.size() < corpus.budget.most_entries();

  std::set<std::string> found;
  for (const Entry& entry : options.words.empty() ? std::span<Entry>() : entries)
    found.insert(text::fold_case(entry.source));
  for (const std::string& word : options.words) {
    if (found.insert(text::fold_case(word)).second) progress.note("not found: " + word);
  }
  return finished(std::move(entries), corpus, options, progress);
}

std::vector<Entry> build_glossary(LinkedCorpus& corpus, const DictionaryOptions& options,
                                  Progress& progress) {
  DictionaryOptions settled = with_min_count(options, corpus);
  // Whoever lists a word wants even its one occurrence.
  if (!options.words.empty() && options.min_count == 0) settled.min_count = 1;
  return finished(find_terms(corpus, settled, progress), corpus, options, progress);
}

}  // namespace interlin::aligner
