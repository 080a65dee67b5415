#include "aligner/dictionary/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

#include "interlin/text/breaker.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Item = EvidenceTable::Item;

std::set<std::string, std::less<>> folded_set(const std::vector<std::string>& items) {
  std::set<std::string, std::less<>> folded;
  for (const std::string& item : items) folded.insert(text::fold_case(item));
  return folded;
}

/// A variable or the like, carried over untranslated: "N", "ARG2", "file_name".
bool is_copied_symbol(const Entry& entry) {
  const std::string& word = entry.source;
  return word == entry.target && ((word.size() == 1 && word != text::fold_case(word)) ||
                                  word.find_first_of("0123456789_") != std::string::npos);
}

class Ranking {
 public:
  Ranking(const EvidenceTable& links, const BySide<Headwords>& words,
          const DictionaryOptions& options)
      : words_(words),
        options_(options),
        from_(options.reverse ? Side::target : Side::source),
        wanted_words_(folded_set(options.words)),
        wanted_tags_(folded_set(options.parts_of_speech)) {
    for (const Side side : both_sides) totals_[side].resize(words[side].size());
    for (const Item& item : links.items()) {
      if (item.value.count == 0) continue;
      for (const Side side : both_sides) totals_[side][item.ids[side]] += item.value.weight;
      if (item.value.count >= options.min_count) items_.push_back(&item);
    }
    std::ranges::sort(items_, {}, [&](const Item* item) {
      const text::WordId headword = item->ids[from_];
      return std::tuple(-totals_[from_][headword], headword, -item->value.weight, item);
    });
  }

  std::vector<Entry> entries(std::size_t most) const {
    std::vector<Entry> entries;
    entries.reserve(std::min(most, items_.size()));
    text::WordId headword = text::no_word;
    std::size_t translations = 0;
    for (const Item* item : items_) {
      if (entries.size() == most) break;
      const bool is_best = std::exchange(headword, item->ids[from_]) != item->ids[from_];
      if (is_best) translations = 0;
      if (translations == options_.max_translations.value_or(options_.usual_max_translations))
        continue;
      if (!is_best &&
          share(*item, from_) < options_.min_probability.value_or(options_.usual_min_probability))
        continue;
      if (confidence(*item) < options_.min_confidence || !is_wanted(headword)) continue;
      Entry entry = entry_for(*item);
      if (is_copied_symbol(entry)) continue;
      entries.push_back(std::move(entry));
      ++translations;
    }
    return entries;
  }

 private:
  /// Only a term's steady translations are known, so its share is of all its occurrences.
  double share(const Item& item, Side side) const {
    const Headwords::Headword& headword = words_[side][item.ids[side]];
    const double total = totals_[side][item.ids[side]];
    if (headword.spelling.size() > 1) {
      return item.value.count / std::max<double>(total, headword.frequency);
    }
    return item.value.weight / total;
  }

  double confidence(const Item& item) const {
    const double usual = std::max(share(item, Side::source), share(item, Side::target));
    return item.value.weight / (item.value.count + 1) * std::sqrt(usual);
  }

  bool is_wanted(text::WordId headword) const {
    const Headwords& words = words_[from_];
    if (!wanted_words_.empty() && !wanted_words_.contains(text::fold_case(words.text(headword)))) {
      return false;
    }
    if (wanted_tags_.empty()) return true;
    const std::string folded = text::fold_case(words.parts_of_speech(headword));
    std::vector<std::string_view> tags;
    text::split_at_blanks(folded, tags);
    return std::ranges::any_of(tags,
                               [&](std::string_view tag) { return wanted_tags_.contains(tag); });
  }

  Entry entry_for(const Item& item) const {
    const Side to = other(from_);
    return {.source = words_[from_].text(item.ids[from_]),
            .target = words_[to].text(item.ids[to]),
            .probability = share(item, from_),
            .reverse_probability = share(item, to),
            .count = item.value.count,
            .confidence = confidence(item),
            .source_example = {},
            .target_example = {},
            .example_pair = item.value.example,
            .source_pos = words_[from_].parts_of_speech(item.ids[from_]),
            .target_pos = words_[to].parts_of_speech(item.ids[to])};
  }

  const BySide<Headwords>& words_;
  const DictionaryOptions& options_;
  Side from_;
  std::set<std::string, std::less<>> wanted_words_;
  std::set<std::string, std::less<>> wanted_tags_;
  BySide<std::vector<double>> totals_;
  std::vector<const Item*> items_;
};

}  // namespace

std::vector<Entry> rank_entries(const EvidenceTable& links, const BySide<Headwords>& words,
                                const DictionaryOptions& options, std::size_t most_entries) {
  return Ranking(links, words, options).entries(most_entries);
}

}  // namespace interlin::aligner
