#include "aligner/glossary/counts/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

#include "interlin/text/personal_data.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Item = LinkCounts::Item;

std::set<std::string, std::less<>> folded_set(const std::vector<std::string>& items) {
  std::set<std::string, std::less<>> folded;
  for (const std::string& item : items) folded.insert(text::fold_case(item));
  return folded;
}

class Ranking {
 public:
  Ranking(const LinkCounts& links, const BySide<Headwords>& words, const DictionaryOptions& options)
      : words_(words),
        options_(options),
        from_(starting_side(options.reverse)),
        wanted_words_(folded_set(options.words)) {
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
      Entry entry = entry_for(*item);
      if (entry.confidence < options_.min_confidence || !is_wanted(entry)) continue;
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
    if (headword.spelling.size() > 1 && headword.frequency > 0) {
      return item.value.count / std::max<double>(total, headword.frequency);
    }
    return item.value.weight / total;
  }

  bool is_wanted(const Entry& entry) const {
    return (wanted_words_.empty() || wanted_words_.contains(text::fold_case(entry.source))) &&
           has_wanted_tag(entry.source_pos, options_) &&
           !(entry.source == entry.target && is_copied_symbol(entry.source));
  }

  Entry entry_for(const Item& item) const {
    const Side to = other(from_);
    const auto tags = [&](Side side) {
      return words_[side].parts_of_speech(words_[side][item.ids[side]].spelling);
    };
    Entry entry{.source = words_[from_].text(item.ids[from_]),
                .target = words_[to].text(item.ids[to]),
                .probability = share(item, from_),
                .reverse_probability = share(item, to),
                .count = item.value.count,
                .example_pair = item.value.example,
                .source_pos = tags(from_),
                .target_pos = tags(to),
                .is_widespread = item.value.pairs >= text::least_public_count};
    entry.confidence = confidence_of(entry, item.value.weight);
    return entry;
  }

  const BySide<Headwords>& words_;
  const DictionaryOptions& options_;
  Side from_;
  std::set<std::string, std::less<>> wanted_words_;
  BySide<std::vector<double>> totals_;
  std::vector<const Item*> items_;
};

}  // namespace

double confidence_of(const Entry& entry, double weight) {
  return weight / (entry.count + 1) *
         std::sqrt(std::max(entry.probability, entry.reverse_probability));
}

bool has_wanted_tag(const std::string& tags, const DictionaryOptions& options) {
  return options.parts_of_speech.empty() ||
         std::ranges::any_of(options.parts_of_speech, [&](const std::string& tag) {
           return text::is_among(text::fold_case(tag), text::fold_case(tags));
         });
}

bool is_copied_symbol(const std::string& word) {
  return (word.size() == 1 && word != text::fold_case(word)) ||
         word.find_first_of("0123456789_") != std::string::npos;
}

std::vector<Entry> rank_entries(const LinkCounts& links, const BySide<Headwords>& words,
                                const DictionaryOptions& options, std::size_t most_entries) {
  return Ranking(links, words, options).entries(most_entries);
}

}  // namespace interlin::aligner
