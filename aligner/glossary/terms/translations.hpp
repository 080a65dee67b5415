#pragma once

#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/terms/inflection.hpp"
#include "aligner/glossary/terms/term_counts.hpp"
#include "aligner/glossary/terms/weights.hpp"

namespace interlin::aligner {

/// A translation in all its forms.
struct Translation {
  /// The dictionary form first, and then the commonest.
  std::vector<const Form*> forms;
  std::string key;
  std::size_t count = 0;
  double weight = 0;
  /// The probability that its first form is what a glossary should give for the phrase.
  double support = 0;
};

/// Groups the forms of a phrase's translations, and ranks them.
class TranslationRanker {
 public:
  /// The inflections are those of the translations' language, and must outlive the ranker.
  explicit TranslationRanker(const Inflections& inflections)
      : words_(inflections.headwords()), inflections_(inflections) {}

  /// `phrase` is a key, and its forms come the commonest first. The best translation is first.
  std::vector<Translation> rank(std::string_view phrase, std::span<const Form> forms) const;
  /// For each form of one of the phrase's translations.
  std::vector<FormFeatures> describe(std::string_view phrase, const Translation& translation) const;

 private:
  std::string key_of(const Form& form) const {
    return key_of_phrase(form.spelling.leader.text(words_), words_);
  }
  void describe_words(const Form& form, FormFeatures& features) const;

  const Headwords& words_;
  const Inflections& inflections_;
};

}  // namespace interlin::aligner
