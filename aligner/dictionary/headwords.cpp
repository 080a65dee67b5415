#include "aligner/dictionary/headwords.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/core.h>
#include <unicode/uchar.h>

#include "interlin/segment/tokeniser.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// Whether the next word may have a capital only because it comes after this token.
bool ends_sentence(std::string_view token) {
  return text::is_punctuation(token) && token != "'" && token != segment::typographic_apostrophe;
}

/// The two apostrophes are one letter.
std::string word_key(std::string_view word, std::string_view tag) {
  std::string key = fmt::format("{}\t{}", word, tag);
  for (std::size_t at = 0;
       (at = key.find(segment::typographic_apostrophe, at)) != std::string::npos;) {
    key.replace(at, segment::typographic_apostrophe.size(), "'");
  }
  return key;
}

bool is_written_unspaced(std::string_view character) {
  const auto breaks =
      u_getIntPropertyValue(text::characters_of(character).front(), UCHAR_LINE_BREAK);
  return breaks == U_LB_IDEOGRAPHIC || breaks == U_LB_COMPLEX_CONTEXT ||
         breaks == U_LB_CONDITIONAL_JAPANESE_STARTER;
}

bool needs_space(std::string_view left, std::string_view right) {
  const std::string_view last = text::last_characters(left, 1);
  return last != "'" && last != segment::typographic_apostrophe &&
         !(is_written_unspaced(last) && is_written_unspaced(text::first_characters(right, 1)));
}

}  // namespace

void Headwords::add(const Sentences& sentences, const RecordBatch& records, Side side,
                    std::vector<SpellingId>& tokens) {
  tokens.clear();
  std::vector<SpellingId> of_form(sentences.forms.size(), text::no_word);
  std::vector<std::string_view> tags;
  for (std::size_t pair = 0; pair < records.size(); ++pair) {
    text::split_at_blanks(records[pair].tags(side), tags);
    const bool tagged = tags.size() == sentences[pair].size();
    bool at_start = true;
    for (std::size_t position = 0; const FormId form : sentences[pair]) {
      SpellingId& id = of_form[form];
      if (tagged || id == text::no_word) {
        id = add_spelling(sentences.forms[form], sentences.words[form],
                          tagged ? tags[position++] : "");
      }
      Spelling& spelling = spellings_[id];
      ++spelling.count;
      if (!at_start) ++spelling.inner_count;
      at_start = spelling.ends_sentence;
      tokens.push_back(id);
    }
  }
}

void Headwords::finish() {
  headwords_.resize(word_keys_.size());
  // Small letters sort after capitals, so they win a tie.
  const auto usage = [&](SpellingId id) {
    return std::tuple(spellings_[id].inner_count, spellings_[id].count, spelling_keys_[id]);
  };
  for (SpellingId id = 0; id < spellings_.size(); ++id) {
    if (word_of(id) == text::no_word) continue;
    Headword& word = headwords_[word_of(id)];
    word.frequency += spellings_[id].count;
    if (word.spelling.empty() || usage(id) > usage(word.spelling.front())) word.spelling = {id};
  }
}

text::WordId Headwords::add_term(Headword term) {
  headwords_.push_back(std::move(term));
  return headwords_.size() - 1;
}

std::string Headwords::text(text::WordId id) const {
  std::string joined;
  for (const SpellingId spelling : headwords_[id].spelling) {
    const std::string_view key = spelling_keys_[spelling];
    const std::string_view form = key.substr(0, key.rfind('\t'));
    if (!joined.empty() && needs_space(joined, form)) joined += ' ';
    // A tagged word's own spaces travel as no-break ones.
    for (std::size_t at = 0; at < form.size();) {
      const std::size_t start = at;
      const bool is_space = text::is_space(text::next_character(form, at));
      joined += is_space ? " " : form.substr(start, at - start);
    }
  }
  return joined;
}

std::string Headwords::parts_of_speech(text::WordId id) const {
  std::string joined;
  for (const SpellingId spelling : headwords_[id].spelling) {
    const std::string_view key = spelling_keys_[spelling];
    if (!joined.empty()) joined += ' ';
    joined += key.substr(key.rfind('\t') + 1);
  }
  return joined;
}

SpellingId Headwords::add_spelling(std::string_view form, std::string_view word,
                                   std::string_view tag) {
  std::string key = text::normalise(form);
  key.append("\t").append(tag);
  if (spelling_keys_.find(key) == text::no_word && known_->find(word) == text::no_word) {
    if (is_full()) {
      form = "";
      key = "\t";
    } else {
      --room_;
    }
  }
  const SpellingId id = spelling_keys_.add(key);
  if (id == spellings_.size()) {
    spellings_.push_back(
        {.word = segment::is_word(form)
                     ? word_keys_.add(word_key(
                           is_turkic_ ? text::fold_turkic_case(form) : std::string(word), tag))
                     : text::no_word,
         .ends_sentence = ends_sentence(form)});
  }
  return id;
}

}  // namespace interlin::aligner
