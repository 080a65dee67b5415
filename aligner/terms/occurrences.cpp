#include "aligner/terms/occurrences.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "aligner/terms/inflection.hpp"
#include "aligner/terms/term_counts.hpp"
#include "aligner/workflow/aligned_pair.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// An occurrence before its text is fetched.
struct Place {
  std::size_t pair;
  BySide<Run> runs;
};

Place place_of(const LinkedPairs::Pair& pair, Side from, Run run, Run translation) {
  return {pair.position,
          from == Side::source ? BySide<Run>{run, translation} : BySide<Run>{translation, run}};
}

/// The places must be in the order of their pairs.
std::vector<Occurrence> occurrences_at(const StoredBitext& bitext, std::span<const Place> places) {
  std::vector<std::size_t> pairs(places.size());
  std::ranges::transform(places, pairs.begin(), &Place::pair);
  const RecordBatch records = bitext.records_at(pairs);
  PairPresenter presenter(bitext.options().splitting(), LinksOver::words);
  std::vector<Occurrence> occurrences(places.size());
  for (std::size_t index = 0; index < places.size(); ++index) {
    const AlignedPair& pair = presenter.present(records[index], {});
    Occurrence& found = occurrences[index];
    found.id =
        pair.record.id.empty() ? std::to_string(pairs[index] + 1) : std::string(pair.record.id);
    for (const Side side : both_sides) {
      found.text[side] = pair.text[side];
      const Run run = places[index].runs[side];
      const std::vector<Extent> offsets = character_offsets(pair.text[side], pair.tokens[side]);
      if (run.size() > 0) found.spans[side] = {offsets[run.first].start, offsets[run.end - 1].end};
    }
  }
  return occurrences;
}

/// A term in capitals that both sides have, such as TABLE, is code.
bool is_keyword(const std::string& source, const std::string& target, const std::string& term) {
  return source == target && source != term &&
         std::ranges::none_of(text::characters_of(source), text::is_lower_case);
}

std::vector<std::string> column_of(std::span<const TextPair> glossary, Side side) {
  std::vector<std::string> terms;
  terms.reserve(glossary.size());
  for (const TextPair& entry : glossary) terms.push_back(entry[side]);
  return terms;
}

class Checker {
 public:
  Checker(const LinkedCorpus& corpus, std::span<const TextPair> glossary)
      : corpus_(corpus),
        terms_(column_of(glossary, Side::source), corpus.words.source),
        finder_(corpus),
        entries_(terms_.size()) {
    for (const auto& [source, target] : glossary) {
      GlossaryEntry& entry = entries_[terms_.find(key_of_phrase(source, corpus.words.source))];
      entry.term = source;
      if (std::ranges::count(entry.targets, target) > 0) continue;
      entry.targets.push_back(target);
      entry.keys.push_back(key_of_phrase(target, corpus.words.target));
    }
  }

  void check(const LinkedPairs::Pair& pair) {
    if (pair.tokens.target.empty()) return;
    std::vector<std::pair<text::WordId, Run>> uses;
    terms_.find_in({pair, Side::source, corpus_.words.source}, [&](text::WordId term, Run run) {
      if (!uses.empty() && run.holds(uses.back().second)) uses.pop_back();
      if (uses.empty() || !uses.back().second.holds(run)) uses.emplace_back(term, run);
    });
    if (!uses.empty()) finder_.take(pair);
    for (const auto& [term, run] : uses) {
      const Line target = finder_.line(Side::target);
      const Run found = finder_.find(Side::source, run).run;
      const std::size_t in_all = uses_in(target.key_of({0, target.size()}), term);
      // A translator may well say once what the source says twice.
      const auto due = static_cast<std::size_t>(
          found.size() == 0 ? 1 : std::ranges::count(uses, term, [](const auto& use) {
            return use.first;
          }));
      if (in_all >= due || uses_in(target.key_of(found), term) > 0) continue;
      if (is_keyword(finder_.line(Side::source).text_of(run), target.text_of(found),
                     entries_[term].term))
        continue;
      departures_.push_back({entries_[term].term,
                             entries_[term].targets,
                             {},
                             target.key_of(found) == terms_.key(term),
                             {}});
      places_.push_back(place_of(pair, Side::source, run, found));
    }
  }

  std::vector<Departure> finish() && {
    std::vector<Occurrence> occurrences = occurrences_at(corpus_.bitext, places_);
    for (std::size_t index = 0; index < occurrences.size(); ++index) {
      const auto [start, end] = occurrences[index].spans.target;
      departures_[index].found = text::last_characters(
          text::first_characters(occurrences[index].text.target, end), end - start);
      departures_[index].occurrence = std::move(occurrences[index]);
    }
    return std::move(departures_);
  }

 private:
  struct GlossaryEntry {
    std::string term;
    std::vector<std::string> targets;
    std::vector<std::string> keys;
  };

  std::size_t uses_in(const std::string& text, text::WordId term) const {
    std::size_t count = 0;
    for (const std::string& key : entries_[term].keys) count += count_uses(text, key);
    return count;
  }

  const LinkedCorpus& corpus_;
  Phrases terms_;
  SpanFinder finder_;
  std::vector<GlossaryEntry> entries_;
  std::vector<Departure> departures_;
  std::vector<Place> places_;
};

}  // namespace

std::vector<Rendering> find_renderings(LinkedCorpus& corpus, const std::string& phrase,
                                       const ConcordanceOptions& options) {
  const Side from = options.reverse ? Side::target : Side::source;
  const Headwords& others = corpus.words[other(from)];
  const Phrases phrases({&phrase, 1}, corpus.words[from]);
  const TermCounts counts(corpus, phrases, from);

  // Each form that a glossary would count leads to its translation. Any other stands for itself.
  std::vector<Rendering> renderings;
  std::map<std::string, std::size_t> by_key;
  for (const Translation& translation : group_forms(phrases.key(0), counts.forms_of(0), others)) {
    for (const Form* form : translation.forms)
      by_key[key_of_phrase(form->spelling.leader.text(others), others)] = renderings.size();
    renderings.push_back({translation.forms.front()->spelling.settled(others).text(others), 0, {}});
  }
  std::vector<Place> places;
  std::vector<std::size_t> owners;
  SpanFinder finder(corpus);
  corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) {
    phrases.find_in({pair, from, corpus.words[from]}, [&](text::WordId, Run run) {
      finder.take(pair);
      const Line line = finder.line(other(from));
      const Run found = finder.find(from, run).run;
      const auto [owner, is_new] = by_key.try_emplace(line.key_of(found), renderings.size());
      if (is_new) renderings.push_back({line.text_of(found), 0, {}});
      if (++renderings[owner->second].count > options.examples.value_or(SIZE_MAX)) return;
      places.push_back(place_of(pair, from, run, found));
      owners.push_back(owner->second);
    });
  });
  for (std::size_t index = 0; Occurrence & occurrence : occurrences_at(corpus.bitext, places)) {
    renderings[owners[index++]].occurrences.push_back(std::move(occurrence));
  }
  std::ranges::stable_sort(renderings, std::greater{}, [](const Rendering& each) {
    return std::pair(!each.translation.empty(), each.count);
  });
  return renderings;
}

std::vector<Departure> find_departures(const LinkedCorpus& corpus,
                                       std::span<const TextPair> glossary) {
  Checker checker(corpus, glossary);
  corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) { checker.check(pair); });
  return std::move(checker).finish();
}

bool looks_reversed(const LinkedCorpus& corpus, std::span<const TextPair> glossary) {
  const auto is_in_source = [&](Side column) {
    const Phrases phrases(column_of(glossary, column), corpus.words.source);
    bool found = false;
    corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) {
      if (!found)
        phrases.find_in({pair, Side::source, corpus.words.source},
                        [&](text::WordId, Run) { found = true; });
    });
    return found;
  };
  return !is_in_source(Side::source) && is_in_source(Side::target);
}

}  // namespace interlin::aligner
