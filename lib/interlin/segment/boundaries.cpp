#include "interlin/segment/boundaries.hpp"

#include <algorithm>
#include <bit>

#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

// The names of features are hashed into saved weights. In them, "tag" is a token's category.

/// The log-odds in favour of ICU's decision, which evidence has to overcome.
constexpr float token_prior = 2;
constexpr float sentence_prior = 2;
/// How many atoms are looked at on each side, to find known tokens.
constexpr std::size_t atom_reach = 6;
constexpr std::size_t lookahead = 3;
/// In bytes, which also tell the scripts of a mixed text apart. Characters do worse on Russian.
constexpr std::size_t longest_length = 6;
/// In characters.
constexpr std::size_t longest_ending = 3;
/// In tokens that no space divides.
constexpr std::size_t longest_run = 16;

void set_prior(bool expects_boundary, float log_odds, classifier::Choice& choice) {
  choice.candidates = {{no_boundary, 0}, {boundary, expects_boundary ? log_odds : -log_odds}};
}

void extend(std::string& key, const Piece& atom) {
  if (atom.after_space && !key.empty()) key += ' ';
  key += atom.key;
}

/// One bit for each of the next few atoms: is `key` a known token, extended as far as that one?
Feature known_extensions(std::string key, std::span<const Piece> following,
                         const TokenList& known) {
  Feature bits = 0;
  for (std::size_t index = 0; index < std::min(following.size(), lookahead); ++index) {
    extend(key, following[index]);
    if (known[key].category != 0) bits |= 1U << index;
  }
  return bits;
}

/// A piece's pattern or word, together with whether a space precedes it.
Feature look(const Piece& piece) { return conjoin(piece.shape.pattern, piece.after_space); }
Feature spelling(const Piece& piece) { return conjoin(piece.word, piece.after_space); }

Feature length_of(const Piece& piece) { return std::min(piece.key.size(), longest_length); }

/// Whether a token's letter case is usual for it in the middle of a sentence.
Feature casing(const Piece& token) {
  return conjoin("casing"_f, token.shape.kind, token.habits.capitalised, token.habits.lower);
}

/// At a bare gap, the words on both sides have to show that a sentence starts.
void add_endings(std::span<const Piece> tokens, std::size_t first, std::size_t next,
                 classifier::Choice& choice) {
  const Piece& left = tokens[next - 1];
  const Piece& right = tokens[next];
  const std::size_t others = choice.features.size();
  const bool has_mark = !has_letters(left.shape);
  const Piece& last_word = has_mark ? piece_at(tokens, next - 2) : left;
  const Feature mark = has_mark ? left.shape.pattern : 0;
  for (std::size_t size = 1; size <= longest_ending; ++size) {
    choice.features.push_back(
        conjoin("last word"_f, size, mark, feature_of(text::last_characters(last_word.key, size))));
    choice.features.push_back(
        conjoin("next word"_f, size, feature_of(text::first_characters(right.key, size))));
  }
  std::size_t behind = 1;
  while (next - behind > first && !tokens[next - behind].after_space) ++behind;
  std::size_t ahead = 1;
  while (ahead < longest_run && !piece_at(tokens, next + ahead).after_space) ++ahead;
  const Feature run_behind = std::bit_width(behind);
  const Feature run_ahead = std::bit_width(ahead);
  choice.features.insert(choice.features.end(),
                         {conjoin("runs"_f, run_behind, run_ahead, mark),
                          conjoin("run behind"_f, run_behind, left.habits.category),
                          conjoin("run ahead"_f, run_ahead, right.habits.category),
                          conjoin("spaced length"_f, std::bit_width(next - first), mark),
                          conjoin("spaced opening"_f, right.habits.opening, mark),
                          conjoin("spaced tags"_f, left.habits.category, right.habits.category),
                          conjoin("spaced tags ahead"_f, right.habits.category,
                                  piece_at(tokens, next + 1).habits.category)});
  // A Korean ending may be only part of a syllable.
  const std::string letters = text::in_form(text::NormalForm::nfd, left.key);
  for (const std::size_t size : {1, 2, 3, 4, 6})
    choice.features.push_back(
        conjoin("letters"_f, size, feature_of(text::last_characters(letters, size))));
  // These are the evidence here, so each has two weights and is learned faster.
  for (std::size_t index = others, end = choice.features.size(); index < end; ++index)
    choice.features.push_back(conjoin(choice.features[index], 1));
}

}  // namespace

void pose_token_boundary(std::span<const Piece> atoms, std::size_t first, std::size_t next,
                         const TokenList& known, classifier::Choice& choice) {
  const Piece& before = piece_at(atoms, next - 2);
  const Piece& left = atoms[next - 1];
  const Piece& right = atoms[next];
  const Piece& after = piece_at(atoms, next + 1);
  const Piece& beyond = piece_at(atoms, next + 2);
  const bool in_address = left.in_address && right.in_address && !right.after_space;

  std::string key;
  Feature pattern = 0;
  for (std::size_t index = std::max(first, next - std::min(next, atom_reach)); index < next;
       ++index) {
    extend(key, atoms[index]);
    pattern = conjoin(pattern, atoms[index].shape.pattern);
  }
  const Feature token = feature_of(key);
  const Feature category = known[key].category;
  const Feature joined = known_extensions(key, atoms.subspan(next), known);
  const Feature apart = known_extensions({}, atoms.subspan(next), known);
  const std::size_t size = std::min(next - first, atom_reach);

  set_prior(right.after_word_break && !in_address, token_prior, choice);
  choice.features = {
      conjoin("size"_f, size),
      conjoin("left"_f, left.word),
      conjoin("right"_f, right.word),
      conjoin("left, right"_f, left.word, right.word),
      conjoin("token"_f, token),
      conjoin("token, right"_f, token, right.word),
      conjoin("token, right, after"_f, token, right.word, spelling(after)),
      conjoin("token, look of right"_f, token, look(right)),
      conjoin("right, after"_f, right.word, spelling(after)),
      conjoin("before, left"_f, before.word, spelling(left)),
      conjoin("look of left, right"_f, look(left), right.word),
      conjoin("look of left, right, after"_f, look(left), right.word, spelling(after)),
      conjoin("left, right, look of after"_f, left.word, right.word, look(after)),
      conjoin("looks"_f, look(left), look(right)),
      conjoin("looks ahead"_f, look(left), look(right), look(after)),
      conjoin("looks far ahead"_f, look(left), look(right), look(after), look(beyond)),
      conjoin("looks behind"_f, look(before), look(left), look(right)),
      conjoin("pattern"_f, pattern, look(right)),
      conjoin("pattern ahead"_f, pattern, look(right), look(after)),
      conjoin("length"_f, pattern, length_of(left), look(right), category != 0),
      conjoin("length ahead"_f, length_of(left), look(right), look(after), length_of(after)),
      conjoin("known"_f, joined),
      conjoin("known either way"_f, joined, apart, category != 0),
      conjoin("known, looks"_f, joined, look(left), look(right)),
      conjoin("tags"_f, category, right.habits.category, joined, look(right)),
      conjoin("tag ahead"_f, category, look(right), look(after), after.habits.category),
      conjoin("casing"_f, casing(left), casing(right), joined, size),
  };
  if (right.key == "." && after.ruled_break == false) {
    // Some treebanks keep its stop on an abbreviation. What they do with a few goes for all.
    choice.features.insert(choice.features.end(), 4, "abbreviation"_f);
  }
  // Evidence from one kind of gap says nothing about another, where ICU's decision should stand.
  const bool between_letters = has_letters(left.shape) && has_letters(right.shape);
  const Feature gap =
      conjoin(right.after_space, right.after_word_break, between_letters, in_address);
  for (Feature& feature : choice.features) feature = conjoin(feature, gap);
}

void pose_sentence_boundary(std::span<const Piece> tokens, std::size_t first, std::size_t next,
                            classifier::Choice& choice) {
  const Piece& before = piece_at(tokens, next - 2);
  const Piece& left = tokens[next - 1];
  const Piece& right = tokens[next];
  const Piece& after = piece_at(tokens, next + 1);
  const bool expected = right.after_sentence_break;
  const Feature ending = conjoin(feature_of(text::last_characters(left.key, 1)), right.after_space);
  const Feature so_far = std::bit_width(next - first);
  const Feature remaining = std::min(tokens.size() - next, atom_reach);

  set_prior(expected, sentence_prior, choice);
  choice.features = {
      conjoin("expected"_f, expected, right.after_space),
      conjoin("left"_f, left.word, right.after_space),
      conjoin("right"_f, spelling(right), right.shape.kind),
      conjoin("left, right"_f, left.word, spelling(right)),
      conjoin("before, left"_f, before.word, left.word),
      conjoin("right, after"_f, right.word, right.shape.kind, after.word),
      conjoin("left, casing"_f, left.word, casing(right), right.after_space),
      conjoin("left, opening"_f, left.word, right.habits.opening),
      conjoin("ending"_f, ending, left.shape.kind, right.shape.kind),
      conjoin("look of left, right"_f, look(left), spelling(right), right.shape.kind),
      conjoin("looks"_f, look(left), look(right), expected),
      conjoin("looks ahead"_f, look(left), look(right), look(after)),
      conjoin("looks behind"_f, look(before), look(left), look(right)),
      conjoin("abbreviation"_f, look(before), length_of(before), before.habits.category != 0,
              left.word),
      conjoin("casings"_f, casing(left), casing(right), right.after_space),
      conjoin("casings ahead"_f, left.shape.kind, casing(right), casing(after)),
      conjoin("opening"_f, right.habits.opening, casing(right)),
      conjoin("opening, kinds"_f, right.habits.opening, left.shape.kind, right.shape.kind,
              after.shape.kind),
      conjoin("tag of left"_f, left.habits.category, right.shape.kind),
      conjoin("tag of left, opening"_f, left.habits.category, right.habits.opening),
      conjoin("tags"_f, left.habits.category, right.habits.category, right.shape.kind),
      conjoin("tags ahead"_f, right.habits.category, right.shape.kind, after.habits.category),
      conjoin("tags behind"_f, before.habits.category, left.habits.category, right.shape.kind),
      conjoin("length so far"_f, so_far, left.shape.kind, right.shape.kind),
      conjoin("first word"_f, tokens[first].word, so_far, right.shape.kind),
      conjoin("casing of sentence"_f, tokens[first].shape.kind, ending, right.shape.kind),
      conjoin("remaining"_f, remaining, left.shape.kind, right.shape.kind),
  };
  if (is_bare_gap(right)) add_endings(tokens, first, next, choice);
}

bool is_bare_gap(const Piece& next) {
  return next.after_space && !next.after_sentence_break &&
         !text::has_case(text::first_character(next.key));
}

}  // namespace interlin::segment
