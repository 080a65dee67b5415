#include "aligner/glossary/counts/headwords.hpp"

#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "interlin/segment/spelling.hpp"
#include "interlin/segment/tokeniser.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// A filler is linked less often than this.
constexpr float filler_link_share = 0.3F;

Headwords::Class class_of(std::string_view tag) {
  using enum Headwords::Class;
  if (text::is_among(tag, "NOUN PROPN")) return noun;
  if (text::is_among(tag, "ADJ X NUM SYM")) return modifier;
  return text::is_among(tag, "VERB AUX") ? verb : other;
}

/// Text that was cut before it came has lost its own spacing.
bool takes_no_space(std::string_view left, std::string_view right) {
  return left.ends_with('\'') || left.ends_with(segment::typographic_apostrophe) ||
         !text::needs_space(left, right);
}

}  // namespace

void Headwords::set_language(const std::string& code) {
  // There, I is the capital of ı, and İ that of i.
  is_turkic_ = !model_->text.keep_case && (code == "tr" || code == "az");
  stemmer_ = text::Stemmer(code);
  const WordId article = model_->words[side_].find("the");
  is_english_ = code == "en" || (article != no_word && model_->words[side_].rarity(article) < 100);
}

std::string Headwords::fold(std::string_view form) const {
  return segment::canonical(is_turkic_ ? text::fold_turkic_case(form) : model_->text.word_of(form));
}

void Headwords::add(const Sentences& sentences, const std::vector<bool>& is_taken,
                    std::span<const Annotation> annotations, std::vector<SpellingId>& tokens) {
  tokens.clear();
  is_tagged_ = is_tagged_ || !annotations.empty();
  std::vector<SpellingId> of_form(sentences.forms.size(), text::no_word);
  for (std::size_t pair = 0; pair + 1 < sentences.starts.size(); ++pair) {
    if (!is_taken[pair]) {
      tokens.resize(sentences.starts[pair + 1], text::no_word);
      continue;
    }
    bool at_start = true;
    for (const FormId form : sentences[pair]) {
      SpellingId& id = of_form[form];
      if (!annotations.empty() || id == text::no_word) {
        id = add_spelling(sentences.forms[form], sentences.words[form],
                          annotations.empty() ? Annotation() : annotations[tokens.size()]);
      }
      Spelling& spelling = spellings_[id];
      ++spelling.count;
      if (!at_start) ++spelling.inner_count;
      at_start = spelling.is_mark && key(id) != "'";
      tokens.push_back(id);
    }
  }
}

void Headwords::finish() {
  // Small letters sort after capitals, so they win a tie.
  const auto usage = [&](SpellingId id) {
    return std::tuple(spellings_[id].inner_count, spellings_[id].count, spelling_keys_[id]);
  };
  std::vector<double> starts(size());
  for (SpellingId id = 0; id < spellings_.size(); ++id) {
    if (word_of(id) == text::no_word) continue;
    Headword& word = headwords_[word_of(id)];
    word.frequency += spellings_[id].count;
    starts[word_of(id)] += spellings_[id].count - spellings_[id].inner_count;
    if (word.spelling.empty() || usage(id) > usage(word.spelling.front())) word.spelling = {id};
  }
  const auto ending = [&](const Headword& word) {
    return text::last_characters(key(word.spelling.front()), 2);
  };
  std::map<std::string_view, std::pair<double, double>> by_ending;
  for (text::WordId id = 0; id < size(); ++id) {
    auto& [rates, words] = by_ending[ending(headwords_[id])];
    rates += starts[id] / headwords_[id].frequency;
    ++words;
  }
  for (text::WordId id = 0; id < size(); ++id) {
    Headword& word = headwords_[id];
    const auto [rates, words] = by_ending[ending(word)];
    if (text::is_in_capitals(text(id))) make_content_word(id);
    const bool is_commoner =
        article_ == text::no_word || word.frequency > headwords_[article_].frequency;
    if (is_commoner && model_->words[side_].describe(key_of_word(id)).habit != PhraseHabit::none)
      article_ = id;
    const double of_ending = (rates + 0.5) / (words + 5);
    word.plainness = std::sqrt(of_ending * (starts[id] + 3 * of_ending) / (word.frequency + 3));
  }
}

text::WordId Headwords::add_phrase(std::span<const SpellingId> tokens, std::uint8_t touches,
                                   std::size_t frequency) {
  headwords_.push_back({{tokens.begin(), tokens.end()}, touches, frequency});
  return headwords_.size() - 1;
}

std::string Headwords::text(std::span<const SpellingId> tokens, std::uint8_t touches) const {
  std::string joined;
  for (unsigned bits = touches; const SpellingId spelling : tokens) {
    const std::string_view key = spelling_keys_[spelling];
    const std::string_view form = key.substr(0, key.rfind('\t'));
    if ((std::exchange(bits, bits >> 1) & 1) == 0 && !joined.empty() &&
        !takes_no_space(joined, form))
      joined += ' ';
    // A tagged word's own spaces travel as no-break ones.
    for (std::size_t at = 0; at < form.size();) {
      const std::size_t start = at;
      const bool is_space = text::is_space(text::next_character(form, at));
      joined += is_space ? " " : form.substr(start, at - start);
    }
  }
  return joined;
}

std::string Headwords::parts_of_speech(std::span<const SpellingId> tokens) const {
  std::string joined;
  for (const SpellingId spelling : tokens) {
    const std::string_view key = spelling_keys_[spelling];
    if (key.ends_with('\t')) return {};
    joined.append(joined.empty() ? "" : " ").append(key.substr(key.rfind('\t') + 1));
  }
  return joined;
}

std::string Headwords::bases(std::span<const SpellingId> tokens) const {
  std::string joined;
  for (const SpellingId spelling : tokens) {
    const std::string base =
        lemma(spelling).empty() ? stemmer_.stem(key(spelling)) : fold(lemma(spelling));
    if (base.empty()) return {};
    joined.append(base) += ' ';
  }
  return joined;
}

Headwords::Headword Headwords::describe(std::string_view word, std::string_view tag) const {
  const Word known = model_->words[side_].describe(word);
  const std::vector<float>& occurrences = model_->counts.occurrences[side_];
  const bool is_trained = known.id() < occurrences.size();
  std::size_t letters = 0;
  for (const char32_t character : text::characters_of(word)) letters += letters_in(character);
  const bool is_short_and_common = is_trained && letters <= 4 &&
                                   !text::is_unspaced(text::first_character(word)) &&
                                   model_->words[side_].rarity(known.id()) <= 250;
  const bool is_tagged_so = text::is_among(tag, "ADP AUX CCONJ DET PART PRON SCONJ");
  const bool is_function_word =
      is_tagged_so || (((known.is_function_word && letters <= 5) || is_short_and_common) &&
                       class_of(tag) != Class::noun);
  const bool is_often_unlinked =
      is_trained && model_->lexicon.traits(side_, known.id()).translations <
                        filler_link_share * occurrences[known.id()];
  return {.spelling = {},
          .is_function_word = is_function_word,
          .is_filler = is_function_word && is_often_unlinked,
          .may_be_content_word =
              !is_tagged_so && letters >= (known.habit == PhraseHabit::none ? 3 : 5)};
}

SpellingId Headwords::add_spelling(std::string_view form, std::string_view word,
                                   const Annotation& annotation) {
  std::string key = text::normalise(form).append("\t").append(annotation.tag);
  if (spelling_keys_.find(key) == text::no_word &&
      model_->words[side_].find(word) == text::no_word) {
    if (is_full()) {
      form = "";
      key = "\t";
    } else {
      --room_;
    }
  }
  const SpellingId id = spelling_keys_.add(key);
  if (id < spellings_.size()) return id;
  keys_.push_back(fold(form));
  lemmas_.push_back(annotation.lemma);
  const text::WordId headword = segment::is_word(form)
                                    ? word_keys_.add(std::string(keys_[id]) + '\t' + annotation.tag)
                                    : text::no_word;
  if (headword == headwords_.size()) headwords_.push_back(describe(word, annotation.tag));
  const char32_t first = text::first_character(form);
  const bool has_capital = text::has_case(first) && !text::is_lower_case(first);
  spellings_.push_back(
      {headword, text::is_punctuation(form), has_capital, class_of(annotation.tag)});
  return id;
}

}  // namespace interlin::aligner
