#pragma once

#include <array>
#include <cstddef>

// What ranks the terms of a glossary, and the forms of their translations. A score is the sum of
// each feature times its weight. tests/bench/fit_terms.py fits the weights, and prints this table.

namespace interlin::aligner {

template <class Features>
struct Weight {
  const char* name;
  float Features::* feature;
  float weight;
};

template <class Features, std::size_t Count>
float weighed(const Features& features, const std::array<Weight<Features>, Count>& weights) {
  float sum = 0;
  for (const auto& [name, feature, weight] : weights) sum += features.*feature * weight;
  return sum;
}

/// Of one form of one translation. A rate or a share is smoothed, and given as its logarithm.
struct FormFeatures {
  // The translation, in all its forms.
  /// The logarithm of its links' weight.
  float support = 0;
  /// How often it starts a phrase, and how often it ends one.
  float all_starts = 0;
  float all_ends = 0;

  // The form. One that nothing governs is likeliest to be plain.
  /// 1 if it is the term itself, or adds an ending to a term that is mostly taken over as it is.
  float is_copy = 0;
  /// Of the translation's uses.
  float share = 0;
  float starts = 0;
  /// How often its first word, and words with that ending, start a phrase anywhere in the corpus;
  /// and the same for its last word.
  float plainness = 0;
  float last_plainness = 0;
  /// Beyond the first word, and beyond the letters of the shortest form.
  float extra_words = 0;
  float extra_letters = 0;
  /// For one word, the logarithm of how many forms the corpus makes by adding an ending to it.
  float longer_forms = 0;
  /// 1 if it is another form with an ending added.
  float has_shorter_form = 0;
  /// How many of its words a tagger calls lemmas.
  float lemmas = 0;
};

/// Of a term. A share is smoothed, and given as its logarithm.
struct TermFeatures {
  /// The logarithm of the logarithm of the number of its pairs.
  float frequency = 0;
  /// One over that number.
  float rarity = 0;
  /// 1 if it or its translation is everyday English.
  float is_everyday = 0;

  // Shares of its uses. A noun ends phrases and is joined by other words, where a verb such as
  // "found" stays among function words.
  float stands_free = 0;
  float ends = 0;
  /// Only for one word.
  float joined = 0;
  float follows_article = 0;
  /// The same for all words that end as its last word does.
  float ending_follows_article = 0;
  /// Only with a tagger.
  float nominal = 0;
  /// The square of the share that one longer phrase holds.
  float is_part = 0;

  /// 1 if it has several words; and how many beyond two.
  float is_phrase = 0;
  float more_words = 0;
  float function_words = 0;
  /// 1 if the corpus has it with a shorter form of one of its words.
  float is_inflected = 0;

  // Its first translation.
  /// Its share of the links.
  float steadiness = 0;
  /// The logarithm of its probability under the weights of forms.
  float sureness = 0;
  float is_copy = 0;
  /// 1 if it starts or ends with a function word.
  float loose_edge = 0;
  /// 1 if it has a capital that the term lacks, in a language whose nouns do.
  float gains_capital = 0;
};

inline constexpr auto form_weights = std::to_array<Weight<FormFeatures>>({
    {"support", &FormFeatures::support, 1.63F},
    {"is_copy", &FormFeatures::is_copy, -2.08F},
    {"all_starts", &FormFeatures::all_starts, -0.75F},
    {"all_ends", &FormFeatures::all_ends, 0.39F},
    {"share", &FormFeatures::share, 1.08F},
    {"starts", &FormFeatures::starts, 0.75F},
    {"plainness", &FormFeatures::plainness, 1.06F},
    {"last_plainness", &FormFeatures::last_plainness, -0.40F},
    {"extra_words", &FormFeatures::extra_words, -0.24F},
    {"extra_letters", &FormFeatures::extra_letters, -0.29F},
    {"longer_forms", &FormFeatures::longer_forms, 0.57F},
    {"has_shorter_form", &FormFeatures::has_shorter_form, -1.06F},
    {"lemmas", &FormFeatures::lemmas, 1.40F},
});

inline constexpr auto term_weights = std::to_array<Weight<TermFeatures>>({
    {"frequency", &TermFeatures::frequency, 4.50F},
    {"rarity", &TermFeatures::rarity, -8.00F},
    {"is_everyday", &TermFeatures::is_everyday, -3.00F},
    {"stands_free", &TermFeatures::stands_free, 0.24F},
    {"ends", &TermFeatures::ends, 0.66F},
    {"joined", &TermFeatures::joined, 0.61F},
    {"follows_article", &TermFeatures::follows_article, 0.57F},
    {"ending_follows_article", &TermFeatures::ending_follows_article, 1.03F},
    {"nominal", &TermFeatures::nominal, 1.50F},
    {"is_part", &TermFeatures::is_part, -1.17F},
    {"is_phrase", &TermFeatures::is_phrase, 0.30F},
    {"more_words", &TermFeatures::more_words, -1.43F},
    {"function_words", &TermFeatures::function_words, -1.24F},
    {"is_inflected", &TermFeatures::is_inflected, -3.28F},
    {"steadiness", &TermFeatures::steadiness, 0.73F},
    {"sureness", &TermFeatures::sureness, 2.16F},
    {"is_copy", &TermFeatures::is_copy, -0.82F},
    {"loose_edge", &TermFeatures::loose_edge, -1.01F},
    {"gains_capital", &TermFeatures::gains_capital, 1.66F},
});

}  // namespace interlin::aligner
