#include "aligner/glossary/terms/translations.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// Only so many of a phrase's forms are grouped; the rest are rare.
constexpr std::size_t most_forms = 60;

/// A compound is the same with a hyphen, a dot or the mark of a long vowel, and without.
std::string closed_up(std::string key) {
  for (const std::string_view mark : {"-", "・", "ー"}) {
    for (std::size_t at = 0; (at = key.find(mark, at)) != std::string::npos;)
      key.erase(at, mark.size());
  }
  return key;
}

float log_rate(double count, double uses) { return std::log((count + 0.6) / (uses + 3)); }

}  // namespace

void TranslationRanker::describe_words(const Form& form, FormFeatures& features) const {
  constexpr float usual_plainness = -2.5F;
  const std::span<const SpellingId> tokens = form.spelling.leader.ids();
  features.extra_words = tokens.size() - 1;
  features.plainness = features.last_plainness = usual_plainness;
  bool is_first = true;
  for (const SpellingId token : tokens) {
    // Where words have no spaces, their last letters are no endings.
    if (words_.word_of(token) == no_word ||
        text::is_unspaced(text::last_character(words_.key(token))))
      continue;
    features.last_plainness = std::log(words_[words_.word_of(token)].plainness);
    if (std::exchange(is_first, false)) features.plainness = features.last_plainness;
    if (words_.fold(words_.lemma(token)) == words_.key(token)) ++features.lemmas;
  }
  if (tokens.size() > 1) return;
  const std::string_view key = words_.key(tokens[0]);
  float longer = 0;
  for (const std::string_view each : inflections_.forms_of(key)) {
    longer += each.starts_with(key) ? 1 : 0;
    if (key.starts_with(each)) features.has_shorter_form = 1;
  }
  features.longer_forms = std::log1p(longer);
}

std::vector<FormFeatures> TranslationRanker::describe(std::string_view phrase,
                                                      const Translation& translation) const {
  std::vector<std::string> keys;
  std::vector<std::size_t> lengths;
  Form all;
  for (const Form* form : translation.forms) {
    lengths.push_back(text::count_characters(keys.emplace_back(key_of(*form))));
    all.uses += form->uses;
    all.starts += form->starts;
    all.ends += form->ends;
  }
  std::vector<FormFeatures> described(lengths.size());
  for (std::size_t index = 0; index < lengths.size(); ++index) {
    const Form& form = *translation.forms[index];
    FormFeatures& features = described[index];
    features.support = std::log(translation.weight);
    const bool inflects_loan = keys.front() == phrase && keys[index].starts_with(phrase);
    features.is_copy = keys[index] == phrase || inflects_loan ? 1 : 0;
    features.all_starts = log_rate(all.starts, all.uses);
    features.all_ends = log_rate(all.ends, all.uses);
    features.share = std::log(1.0 * form.uses / all.uses);
    features.starts = log_rate(form.starts, form.uses);
    features.extra_letters = lengths[index] - std::ranges::min(lengths);
    for (const std::string& key : keys) {
      if (key != keys[index] && keys[index].starts_with(key)) features.has_shorter_form = 1;
    }
    describe_words(form, features);
  }
  return described;
}

std::vector<Translation> TranslationRanker::rank(std::string_view phrase,
                                                 std::span<const Form> forms) const {
  std::vector<Translation> translations;
  for (const Form& form : forms.first(std::min(forms.size(), most_forms))) {
    const std::string key = key_of(form);
    const std::string closed = closed_up(key);
    auto same = std::ranges::find_if(translations, [&](const Translation& each) {
      // A copy of the phrase may look like its translation, but is no form of it.
      return inflections_.are_forms(each.key, key) ||
             (each.key != phrase && differ_in_endings(closed_up(each.key), closed));
    });
    if (same == translations.end()) same = translations.insert(same, {{}, key});
    same->forms.push_back(&form);
    same->count += form.evidence.count;
    same->weight += form.evidence.weight;
  }
  double total = 0;
  for (Translation& translation : translations) {
    std::vector<double> odds;
    for (const FormFeatures& features : describe(phrase, translation))
      total += odds.emplace_back(std::exp(weighed(features, form_weights)));
    const auto best = std::ranges::max_element(odds);
    translation.support = *best;
    const auto first = translation.forms.begin() + (best - odds.begin());
    std::rotate(translation.forms.begin(), first, first + 1);
  }
  for (Translation& translation : translations) translation.support /= total;
  std::ranges::stable_sort(translations, std::greater{}, &Translation::support);
  return translations;
}

}  // namespace interlin::aligner
