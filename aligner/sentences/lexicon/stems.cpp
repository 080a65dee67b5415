#include "aligner/sentences/lexicon/stems.hpp"

#include <string>

#include <unicode/uchar.h>

#include "aligner/words/model/word_list.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner::beads {
namespace {

constexpr std::size_t stem_letters = 4;

enum class Run { letters, digits, alone, none };

Run run_of(char32_t character) {
  if (u_hasBinaryProperty(character, UCHAR_IDEOGRAPHIC) != 0) return Run::alone;
  if (text::is_digit(character)) return Run::digits;
  const std::uint32_t category = U_GET_GC_MASK(character);
  if ((category & (U_GC_L_MASK | U_GC_M_MASK)) != 0) return Run::letters;
  return (category & (U_GC_P_MASK | U_GC_S_MASK)) != 0 ? Run::alone : Run::none;
}

/// The one spelling of a character that languages write in several ways, or else 0.
char plain(char32_t character) {
  if (text::is_digit(character)) return '0' + text::digit_value(character);
  if (text::is_quotation_mark(character)) return '"';
  if (text::is_dash(character)) return '-';
  if (character == U'。' || character == U'।') return '.';
  if (character == U'、' || character == U'،') return ',';
  return character == U'؟' ? '?' : 0;
}

}  // namespace

std::span<const Stem> Stemmer::split(std::string_view text) {
  tokens_.clear();
  result_.clear();
  tokeniser_.split(text, tokens_);
  for (const std::string_view token : tokens_) {
    const text::WordId id = known_tokens_.add(token);
    if (id == known_stems_.size()) {
      add_stems(text::fold_accents(token));
      known_stems_.close_row();
    }
    result_.insert(result_.end(), known_stems_[id].begin(), known_stems_[id].end());
  }
  return result_;
}

void Stemmer::add_stems(std::string_view token) {
  const bool is_mark = text::is_punctuation(token);
  std::string stem;
  std::size_t letters = 0;
  const auto finish = [&] {
    if (!stem.empty()) known_stems_.add(stems_.add(stem));
    stem.clear();
    letters = 0;
  };
  Run last = Run::none;
  for (std::size_t offset = 0; offset < token.size();) {
    const std::size_t begin = offset;
    const char32_t character = text::next_character(token, offset);
    Run run = run_of(character);
    if (run == Run::alone && !is_mark && !text::is_letter(character)) run = Run::none;
    if (run != last || run == Run::alone) finish();
    last = run;
    if (run == Run::none || (run == Run::letters && letters >= stem_letters)) continue;
    letters += letters_in(character);
    if (const char spelling = plain(character); spelling != 0) {
      stem += spelling;
    } else {
      stem += token.substr(begin, offset - begin);
    }
  }
  finish();
}

}  // namespace interlin::aligner::beads
