#include "interlin/segment/sentence_rules.hpp"

#include <algorithm>
#include <utility>

#include "interlin/text/personal_data.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

/// The bytes on each side of a mark that the rules look at.
constexpr std::size_t byte_reach = 96;

bool is_greek(char32_t character) { return character >= U'\u0370' && character <= U'\u03FF'; }

bool may_end_sentence(char32_t character, char32_t previous) {
  if (character < U'\u0080' && character != ';') {
    return character == '.' || character == '?' || character == '!';
  }
  if (character == ';') return is_greek(previous);
  return character == U'…' || character == U'\u037E' || text::ends_sentence(character);
}

/// The text after the marks, brackets and quotation marks that `text` starts with.
std::string_view after_closers(std::string_view text) {
  while (!text.empty()) {
    std::size_t end = 0;
    char32_t character = text::next_character(text, end);
    const bool is_spaced = text::is_space(character) && end < text.size();
    if (is_spaced) character = text::next_character(text, end);
    const bool ends_word =
        end == text.size() || text::is_space(text::first_character(text.substr(end)));
    // German closes with the marks that open in English, and French puts a space before its own.
    const bool closes = is_spaced ? ends_word && (text::is_closing(character) || character == '.')
                                  : may_end_sentence(character, 0) || text::is_closing(character) ||
                                        character == '"' ||
                                        (ends_word && text::is_quotation_mark(character));
    if (!closes) break;
    text.remove_prefix(end);
  }
  return text;
}

/// The text after the marks of notes that it starts with: `[4]`, `[note 2]`, `¹`, `¹,²` or `†`.
std::string_view after_note_marks(std::string_view text) {
  constexpr std::size_t longest_mark = 24;
  const auto is_mark = [](char32_t character) {
    return std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹†‡").find(character) != std::u32string_view::npos;
  };
  std::string_view rest = text;
  for (bool follows_mark = false; !rest.empty(); follows_mark = true) {
    std::size_t end = 0;
    char32_t character = text::next_character(rest, end);
    const bool joins = character == ',' || character == U'⁻' || character == U'–';
    if (follows_mark && joins && end < rest.size()) character = text::next_character(rest, end);
    if (character == '[') {
      const std::size_t close = rest.substr(0, longest_mark).find(']');
      end = close == std::string_view::npos ? 0 : close + 1;
    }
    if (end == 0 || (character != '[' && !is_mark(character))) break;
    rest.remove_prefix(end);
  }
  const char32_t next = text::first_character(rest);
  return rest.empty() || text::is_space(next) || text::is_unspaced(next) ? rest : text;
}

std::string_view last_chunk(std::string_view text) {
  std::size_t start = text.size();
  while (start > 0 && !text::is_space(text::last_character(text.substr(0, start)))) {
    start = text::character_start(text, start - 1);
  }
  return text.substr(start);
}

/// What stands around the marks at a sentence's possible end.
struct Surroundings {
  /// From the sentence's start, or from nearby in a long one.
  std::string_view before;
  std::string_view marks;
  bool is_spaced;
  std::string_view after;
};

struct Verdict {
  bool is_break;
  bool is_certain;
};

/// Whether a sentence so far is only the number of an item or a section: "2.1", "Table 4".
bool is_label(std::string_view earlier, std::string_view number) {
  if (number.empty() || number.find_first_not_of("0123456789.IVX") != number.npos) return false;
  return earlier.empty() || (last_chunk(earlier) == earlier && number != "I" &&
                             (number.size() <= 2 || number.find('.') != number.npos));
}

/// Whether what comes `before` a mark starts with a quotation mark or a dash.
bool is_speech(std::string_view before) {
  const char32_t first = text::first_character(before);
  return text::is_quotation_mark(first) || text::is_dash(first);
}

Verdict judge_stop(const Surroundings& around, std::string_view next_word,
                   const Abbreviations& abbreviations) {
  const std::string_view chunk = last_chunk(around.before);
  const std::string_view earlier =
      text::trim(around.before.substr(0, around.before.size() - chunk.size()));
  if (is_label(earlier, chunk)) return {false, chunk.find('.') != chunk.npos};
  const std::string_view word = bare_word(chunk);
  if (word.empty() || !chunk.ends_with(word)) return {true, false};

  using enum Abbreviations::Capital;
  const bool next_is_initial = text::count_characters(next_word) == 1 &&
                               around.after.substr(next_word.size()).starts_with('.');
  const auto capital = next_is_initial ? is_name : abbreviations.capital_of(next_word);
  switch (abbreviations.stop_after(word, bare_word(last_chunk(earlier)))) {
    case Stop::full:
      return {true, false};
    case Stop::either:
      return {capital != is_name && !text::is_digit(text::first_character(next_word)), false};
    case Stop::short_form:
      return {capital == opens_sentence, capital != opens_sentence};
    default:
      return {false, true};
  }
}

Verdict judge_before_small_letter(const Surroundings& around, std::string_view next_chunk) {
  if (around.marks != ".") return {false, is_speech(around.before)};
  const Verdict of_stop = judge_stop(around, {}, {});
  // The mark of an item, and an address, start a sentence without a capital.
  const bool starts_item = is_item_mark(next_chunk);
  if (of_stop.is_break && (starts_item || text::is_address(next_chunk))) return {true, starts_item};
  // Some write no capitals, so a small letter is itself no proof of an abbreviation.
  return {false, of_stop.is_certain};
}

Verdict judge(const Surroundings& around, const Abbreviations& abbreviations) {
  const char32_t mark = text::first_character(around.marks);
  const char32_t next = text::first_character(around.after);
  if (std::u32string_view(U",;:，、").find(next) != std::u32string_view::npos) return {false, true};
  if (text::is_punctuation(around.before)) return {false, false};
  // The mark is only mentioned: "?".
  if (last_chunk(around.before) == "\"") return {false, false};
  if (!around.is_spaced) {
    const bool is_quoted = !may_end_sentence(text::last_character(around.marks), 0);
    // In Japanese, what is quoted is followed by a particle.
    if (is_quoted && next >= U'ぁ' && next <= U'ゖ') return {false, false};
    const bool is_point = mark == '.' || mark == U'．' || mark == U'…';
    const bool is_break = !is_point && (text::is_unspaced(mark) || text::is_unspaced(next));
    return {is_break || (mark == U'．' && !text::is_digit(next)), false};
  }
  const std::string_view words = bare_word(around.after);
  const std::string_view next_word = words.substr(0, words.find_first_of(" .,'"));
  const bool is_stop = around.marks == ".";
  if (text::is_lower_case(text::first_character(next_word)))
    return judge_before_small_letter(around, words.substr(0, words.find(' ')));
  const bool trails_off = mark == U'…' || around.marks.starts_with("..");
  const bool has_capital = text::has_case(text::first_character(next_word));
  Verdict verdict = is_stop ? judge_stop(around, next_word, abbreviations)
                            : Verdict{!trails_off || has_capital, false};
  // A dash starts the next turn of a dialogue.
  if (verdict.is_break && has_capital && (next == U'—' || next == U'–')) verdict.is_certain = true;
  return verdict;
}

}  // namespace

bool is_item_mark(std::string_view chunk) {
  const bool is_bracket = chunk.ends_with(')');
  if (!is_bracket && !chunk.ends_with('.')) return false;
  chunk.remove_suffix(1);
  if (is_bracket && chunk.starts_with('(')) chunk.remove_prefix(1);
  const std::u32string name = text::characters_of(chunk);
  return (is_bracket && name.size() == 1 && text::is_letter(name.front())) ||
         (!name.empty() && name.size() <= 2 && std::ranges::all_of(name, text::is_digit));
}

std::vector<SentenceGap> find_sentence_gaps(std::string_view paragraph,
                                            const Abbreviations& abbreviations) {
  std::vector<SentenceGap> gaps;
  std::size_t sentence_start = 0;
  char32_t previous = 0;
  for (std::size_t offset = 0; offset < paragraph.size();) {
    const std::size_t mark = offset;
    const char32_t character = text::next_character(paragraph, offset);
    if (!may_end_sentence(character, std::exchange(previous, character))) continue;
    const std::size_t marks_end = paragraph.size() - after_closers(paragraph.substr(offset)).size();
    const std::string_view after_notes = after_note_marks(paragraph.substr(marks_end));
    const std::string_view rest = text::trim_start(after_notes);
    const bool has_notes = marks_end + after_notes.size() < paragraph.size();
    if (rest.empty()) {
      if (has_notes) gaps.push_back({paragraph.size(), true, true, marks_end});
      break;
    }
    offset = paragraph.size() - rest.size();

    const std::size_t first = std::max(
        sentence_start, text::character_start(paragraph, mark - std::min(mark, byte_reach)));
    const auto [is_break, is_certain] =
        judge({paragraph.substr(first, mark - first), paragraph.substr(mark, marks_end - mark),
               rest.size() < after_notes.size(),
               rest.substr(0, text::character_start(rest, std::min(rest.size(), byte_reach)))},
              abbreviations);
    gaps.push_back({offset, is_break, is_certain || has_notes, marks_end});
    if (is_break) sentence_start = offset;
  }
  return gaps;
}

std::vector<std::string_view> split_sentences(std::string_view paragraph,
                                              const Abbreviations& abbreviations) {
  std::vector<std::string_view> sentences;
  std::size_t start = 0;
  const auto end_at = [&](std::size_t end) {
    const std::string_view sentence = text::trim(paragraph.substr(start, end - start));
    if (!sentence.empty()) sentences.push_back(sentence);
    start = end;
  };
  for (const SentenceGap& gap : find_sentence_gaps(paragraph, abbreviations)) {
    if (gap.is_break) end_at(gap.next);
  }
  end_at(paragraph.size());
  return sentences;
}

}  // namespace interlin::segment
