#include "interlin/segment/pieces.hpp"

#include <algorithm>

#include <unicode/uchar.h>

#include "interlin/segment/addresses.hpp"
#include "interlin/segment/sentence_rules.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

enum class CharacterClass { letter, digit, alone, attached, space };

CharacterClass class_of(char32_t character) {
  if (character >= 'a' && character <= 'z') return CharacterClass::letter;
  const std::uint32_t category = U_GET_GC_MASK(character);
  if ((category & U_GC_L_MASK) != 0) {
    if (text::extends_cluster(character)) return CharacterClass::attached;
    const int line_break = u_getIntPropertyValue(character, UCHAR_LINE_BREAK);
    const bool is_unspaced = line_break == U_LB_IDEOGRAPHIC || line_break == U_LB_COMPLEX_CONTEXT;
    return is_unspaced ? CharacterClass::alone : CharacterClass::letter;
  }
  if ((category & U_GC_N_MASK) != 0) return CharacterClass::digit;
  if (text::is_space(character)) return CharacterClass::space;
  // Accents, joiners and the parts of an emoji stay where ICU puts them.
  constexpr std::uint32_t attached = U_GC_M_MASK | U_GC_CF_MASK | U_GC_SO_MASK | U_GC_SK_MASK;
  return (category & attached) != 0 ? CharacterClass::attached : CharacterClass::alone;
}

/// Adds the atoms of one of ICU's words.
void split_word(std::string_view paragraph, std::string_view word, std::vector<Piece>& atoms) {
  const std::size_t first = word.data() - paragraph.data();
  CharacterClass run = CharacterClass::space;
  for (std::size_t offset = first; offset < first + word.size();) {
    const std::size_t begin = offset;
    const CharacterClass next = class_of(text::next_character(paragraph, offset));
    const bool continues =
        run != CharacterClass::space &&
        (next == CharacterClass::attached || (next == run && next != CharacterClass::alone));
    if (continues) {
      atoms.back().end = offset;
      continue;
    }
    run = next;
    if (next == CharacterClass::space) continue;
    const bool after_space = atoms.empty() || atoms.back().end < begin;
    atoms.push_back({.begin = begin,
                     .end = offset,
                     .after_space = after_space,
                     .after_word_break = after_space || begin == first});
  }
}

/// Marks a web or mail address among atoms that no space divides, without the punctuation around
/// it.
void mark_address(std::span<Piece> atoms, std::string_view paragraph) {
  const auto is_mark = [](const Piece& atom) {
    return atom.shape.kind >= WordKind::punctuation && atom.key != "/";
  };
  while (!atoms.empty() && is_mark(atoms.front())) atoms = atoms.subspan(1);
  std::size_t size = atoms.size();
  while (size > 0 && is_mark(atoms[size - 1])) --size;
  if (size <= 1) return;
  const std::size_t begin = atoms.front().begin;
  const std::string_view chunk = paragraph.substr(begin, atoms.back().end - begin);
  const std::string_view text = chunk.substr(0, atoms[size - 1].end - begin);
  if (text.find("://") == std::string_view::npos && !text.starts_with("www.") &&
      text.find('@') == std::string_view::npos)
    return;
  const std::size_t end = begin + text.size() + closing_length(text, chunk.substr(text.size()));
  const bool is_whole = is_whole_address(text);
  for (Piece& atom : atoms) {
    atom.in_address = atom.begin < end;
    atom.continues_token = is_whole && atom.in_address && atom.begin > begin;
  }
}

bool is_unspaced(const Piece& atom) { return text::is_unspaced(text::first_character(atom.key)); }

void describe(Piece& piece, std::string_view paragraph, const TokenList& known) {
  piece.word = feature_of(piece.key);
  piece.shape = shape_of(paragraph.substr(piece.begin, piece.end - piece.begin));
  piece.habits = known[piece.key];
}

}  // namespace

Piece piece_of(std::string_view token, const TokenList& known) {
  Piece piece{.end = token.size(), .in_address = text::is_address(token), .key = key_of(token)};
  describe(piece, token, known);
  return piece;
}

Piece join(std::span<const Piece> atoms, std::string_view paragraph, const TokenList& known) {
  Piece token = atoms.front();
  if (atoms.size() == 1) return token;
  for (const Piece& atom : atoms.subspan(1)) {
    if (atom.after_space) token.key += ' ';
    token.key += atom.key;
  }
  token.end = atoms.back().end;
  describe(token, paragraph, known);
  return token;
}

void Atomiser::split(std::string_view paragraph, const TokenList& known,
                     std::vector<Piece>& atoms) {
  atoms.clear();
  words_.split(paragraph, stretches_);
  for (const std::string_view word : stretches_) split_word(paragraph, word, atoms);
  for (Piece& atom : atoms) {
    atom.key = key_of(paragraph.substr(atom.begin, atom.end - atom.begin));
    describe(atom, paragraph, known);
  }
  for (auto first = atoms.begin(); first != atoms.end();) {
    // Letters that need no spaces end an address as a space does.
    const auto last = std::find_if(first + 1, atoms.end(), [&](const Piece& atom) {
      return atom.after_space || is_unspaced(atom) != is_unspaced(*first);
    });
    mark_address(std::span(first, last), paragraph);
    first = last;
  }
  sentences_.split(paragraph, stretches_);
  for (const std::string_view sentence : stretches_) {
    const std::size_t begin = sentence.data() - paragraph.data();
    const auto atom = std::ranges::lower_bound(atoms, begin, {}, &Piece::begin);
    if (atom != atoms.end() && atom->begin == begin) atom->after_sentence_break = true;
  }
}

void apply_sentence_rules(std::string_view paragraph, std::span<Piece> atoms) {
  Abbreviations abbreviations;
  // Learning them takes time, and can matter only after a full stop inside the paragraph.
  if (text::trim(paragraph).find(". ") != std::string_view::npos) abbreviations.learn(paragraph);
  for (const SentenceGap& gap : find_sentence_gaps(paragraph, abbreviations)) {
    auto atom = std::ranges::lower_bound(atoms, gap.notes, {}, &Piece::begin);
    for (; atom != atoms.end() && atom->begin < gap.next; ++atom) atom->in_note = true;
    if (gap.is_certain && atom != atoms.end() && atom->begin == gap.next)
      atom->ruled_break = gap.is_break;
  }
}

}  // namespace interlin::segment
