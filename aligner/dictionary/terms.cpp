#include "aligner/dictionary/terms.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "aligner/dictionary/term_counts.hpp"
#include "interlin/run/parallel.hpp"

namespace interlin::aligner {
namespace {

using text::no_word;
using text::WordId;
using Ids = EvidenceTable::Ids;

/// The least share of its occurrences in which a word or phrase has the translation.
constexpr double least_share = 0.25;
/// One word needs this many occurrences to show that its translation is a phrase.
constexpr std::size_t least_count_for_word = 3;
/// An outer word that is seldom linked belongs only if the term has this share of its occurrences.
constexpr double least_share_of_unlinked = 0.1;
/// A translation is a fragment if a longer one accounts for this share of its count.
constexpr double fragment_share = 0.7;

/// A word or phrase, and the words and phrases within it.
std::vector<WordId> parts_of(WordId id, const Phrases& phrases) {
  const std::span<const SpellingId> tokens = phrases[id].spelling;
  std::vector<WordId> parts;
  for (std::size_t start = 0; start < tokens.size(); ++start) {
    for (std::size_t size = 1; start + size <= tokens.size(); ++size) {
      const WordId part = phrases.find(tokens.subspan(start, size));
      if (part != no_word) parts.push_back(part);
    }
  }
  return parts;
}

/// Whether an outer word of a term's `side` is more than a chance neighbour.
bool belongs(SpellingId outer, Side side, const EvidenceTable::Item& term,
             const BySide<const Phrases*>& phrases, EvidenceTable& links) {
  Ids ids;
  ids[side] = phrases[side]->find({&outer, 1});
  if (term.value.count >= least_share_of_unlinked * (*phrases[side])[ids[side]].frequency) {
    return true;
  }
  const Phrases& partners = *phrases[other(side)];
  return std::ranges::any_of(partners[term.ids[other(side)]].spelling, [&](SpellingId partner) {
    ids[other(side)] = partners.find({&partner, 1});
    const Evidence* link = links.find(ids);
    return link != nullptr && 2 * link->count > term.value.count;
  });
}

bool is_steady(const EvidenceTable::Item& term, const BySide<const Phrases*>& phrases,
               EvidenceTable& links) {
  const std::size_t count = term.value.count;
  return count >= 2 && std::ranges::all_of(both_sides, [&](Side side) {
           const Headwords::Headword& headword = (*phrases[side])[term.ids[side]];
           if (count < least_share * headword.frequency) return false;
           if (headword.spelling.size() == 1) return count >= least_count_for_word;
           return belongs(headword.spelling.front(), side, term, phrases, links) &&
                  belongs(headword.spelling.back(), side, term, phrases, links);
         });
}

void drop_fragments_of(const EvidenceTable::Item& term, const BySide<const Phrases*>& phrases,
                       EvidenceTable& terms, EvidenceTable& links) {
  for (const WordId source : parts_of(term.ids.source, *phrases.source)) {
    for (const WordId target : parts_of(term.ids.target, *phrases.target)) {
      const bool are_words = phrases.source->is_word(source) && phrases.target->is_word(target);
      const int whole_sides =
          (source == term.ids.source ? 1 : 0) + (target == term.ids.target ? 1 : 0);
      // "prime" is "premier" even if it is seen only in "prime minister".
      if (whole_sides == 2 || (are_words && whole_sides == 0)) continue;
      Evidence* part = (are_words ? links : terms).find({source, target});
      if (part != nullptr && term.value.count >= fragment_share * part->count) part->count = 0;
    }
  }
}

}  // namespace

bool add_terms(const LinkedText& text, const Model& model, BySide<Headwords>& words,
               EvidenceTable& links, const DictionaryRoom& room, int threads) {
  BySide<std::unique_ptr<Phrases>> owned;
  parallel_for(threads, both_sides.size(), [&](std::size_t index) {
    const Side side = both_sides[index];
    owned[side] = std::make_unique<Phrases>(text, side, words[side], model, room.runs);
  });
  const BySide<const Phrases*> phrases{owned.source.get(), owned.target.get()};

  EvidenceTable terms;
  const bool has_all = count_terms(text, phrases, room.pairs, threads, terms);
  std::vector<EvidenceTable::Item> steady;
  std::ranges::copy_if(terms.items(), std::back_inserter(steady),
                       [&](const auto& term) { return is_steady(term, phrases, links); });
  for (const auto& term : steady) drop_fragments_of(term, phrases, terms, links);

  BySide<std::map<WordId, WordId>> added;
  const auto headword = [&](Side side, WordId id) {
    if (phrases[side]->is_word(id)) return id;
    if (!added[side].contains(id)) added[side][id] = words[side].add_term((*phrases[side])[id]);
    return added[side][id];
  };
  for (const auto& [ids, evidence] : steady) {
    if (terms[ids].count == 0) continue;
    links[{headword(Side::source, ids.source), headword(Side::target, ids.target)}] = evidence;
  }
  return has_all && phrases.source->has_all() && phrases.target->has_all();
}

}  // namespace interlin::aligner
