#include "aligner/glossary/dictionary/word_translator.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/uchar.h>

#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

/// A word whose best translation has been linked less often than this has none.
constexpr float least_links = 0.1F;

bool starts_with_capital(std::string_view word) {
  std::size_t offset = 0;
  return !word.empty() && u_isupper(text::next_character(word, offset)) != 0;
}

std::string marked(const Gloss& gloss) {
  return fmt::format("{}{}", gloss.unknown ? "*" : "", gloss.translation);
}

}  // namespace

WordTranslator::WordTranslator(const Model& model, Side from)
    : model_(model), from_(from), best_(model.words[from].size(), no_word) {
  std::vector<float> most(best_.size(), least_links);
  for (WordId source = 0; source < model.counts.links.rows(); ++source) {
    for (const auto& [target, counts] : model.counts.links[source]) {
      const BySide<WordId> ids{source, target};
      if (counts[from] <= most[ids[from]] ||
          model.words[other(from)][ids[other(from)]].is_punctuation) {
        continue;
      }
      most[ids[from]] = counts[from];
      best_[ids[from]] = ids[other(from)];
    }
  }
}

std::vector<Gloss> WordTranslator::gloss(std::string_view text) {
  std::vector<std::string_view> tokens;
  if (model_.text.tokenisation == Tokenisation::words) {
    tokeniser_.split(text, tokens);
  } else {
    // The model knows its own tokens, such as "Mr.", but new text may be raw.
    std::vector<std::string_view> chunks;
    text::split_at_blanks(text, chunks);
    for (const std::string_view chunk : chunks) {
      find(chunk) != no_word ? tokens.push_back(chunk) : tokeniser_.split(chunk, tokens);
    }
  }

  std::vector<Gloss> glosses;
  for (const std::string_view token : tokens) {
    const WordId word = segment::is_word(token) ? find(token) : no_word;
    glosses.push_back({std::string(token),
                       word == no_word ? std::string(token) : translate(token, word),
                       word == no_word && segment::is_word(token)});
  }
  return glosses;
}

WordId WordTranslator::find(std::string_view token) const {
  const WordId word = model_.words[from_].find(model_.text.word_of(token));
  return word != no_word && best_[word] != no_word ? word : no_word;
}

/// Where a token's first letter is not in its usual case, its translation's follows it.
std::string WordTranslator::translate(std::string_view token, WordId word) const {
  const std::string_view translation = model_.words[other(from_)].usual_spelling(best_[word]);
  const bool capital = starts_with_capital(token);
  if (translation.empty() ||
      capital == starts_with_capital(model_.words[from_].usual_spelling(word))) {
    return std::string(translation);
  }
  if (capital) return text::capitalise(translation);
  const std::string_view first = text::first_characters(translation, 1);
  return text::lower_case(first).append(translation.substr(first.size()));
}

std::string plain_gloss(const std::vector<Gloss>& glosses) {
  std::vector<std::string> words(glosses.size());
  std::ranges::transform(glosses, words.begin(), marked);
  return fmt::format("{}", fmt::join(words, " "));
}

std::string interlinear_gloss(const std::vector<Gloss>& glosses) {
  std::string upper;
  std::string lower;
  for (const Gloss& gloss : glosses) {
    const std::string translation = marked(gloss);
    const std::size_t width =
        2 + std::max(text::display_width(gloss.token), text::display_width(translation));
    upper.append(gloss.token).append(width - text::display_width(gloss.token), ' ');
    lower.append(translation).append(width - text::display_width(translation), ' ');
  }
  return fmt::format("{}\n{}", text::trim(upper), text::trim(lower));
}

}  // namespace interlin::aligner
