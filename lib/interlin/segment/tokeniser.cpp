#include "interlin/segment/tokeniser.hpp"

#include <algorithm>
#include <array>

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "interlin/segment/addresses.hpp"
#include "interlin/segment/markup.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

constexpr std::size_t longest_remembered_chunk = 64;
constexpr std::size_t most_remembered_chunks = 1 << 16;

constexpr std::u32string_view elided_before = U"aeiouhyàâéèêëìíîòóôùúûœ";
constexpr std::array<std::string_view, 18> elided_words = {
    "c",   "d",    "j",    "l",    "m",    "n",     "s",      "qu",     "un",
    "all", "dall", "dell", "nell", "sull", "jusqu", "lorsqu", "puisqu", "quoiqu"};

/// Control characters count as blanks too.
bool is_blank(char byte) { return static_cast<unsigned char>(byte) <= ' '; }
bool is_ascii_letter(char byte) { return static_cast<unsigned char>((byte | ' ') - 'a') < 26; }
bool is_hyphen(std::string_view piece) {
  return piece == "-" || piece == "\u2010" || piece == "\u2011";
}

/// The spaces beyond ASCII, those of no width too, and the invisible marks that set the direction
/// of Arabic and Hebrew text. Unicode's rules would keep some inside words, or make words of them.
bool is_other_gap(char32_t character) {
  return text::is_space(character) || character == U'\u200B' || character == U'\uFEFF' ||
         u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL) != 0;
}

/// The bytes at `offset` that part chunks of text and belong to no token.
std::size_t gap_length(std::string_view text, std::size_t offset) {
  if (is_blank(text[offset])) return 1;
  if (may_start_markup(text[offset])) return markup_length(text, offset);
  if (!U8_IS_LEAD(text[offset])) return 0;
  std::size_t end = offset;
  return is_other_gap(text::next_character(text, end)) ? end - offset : 0;
}

bool touch(std::string_view left, std::string_view right) {
  return left.data() + left.size() == right.data();
}
std::string_view span_of(std::string_view first, std::string_view last) {
  return {&first.front(), &last.back() + 1};
}

/// ICU cuts a long loan word that it does not know into scraps: ディス, トリ, ビュ, ー, ション.
bool are_scraps_of_katakana(std::string_view left, std::string_view right) {
  constexpr std::size_t longest_scrap = 3;
  const auto is_katakana = [](char32_t each) {
    return each >= U'ァ' && each <= U'ー' && each != U'・';
  };
  const char32_t first = text::first_character(right);
  if (!is_katakana(first) || !is_katakana(text::last_character(left)) || !touch(left, right))
    return false;
  return std::u32string_view(U"ーンッァィゥェォャュョ").find(first) != std::u32string_view::npos ||
         std::max(text::count_characters(left), text::count_characters(right)) <= longest_scrap;
}

/// The bytes of the elided word and its apostrophe at the start of `text`, or 0.
std::size_t elision_length(std::string_view text) {
  const std::size_t size = std::ranges::find_if_not(text, is_ascii_letter) - text.begin();
  const std::string_view apostrophe = text::first_characters(text.substr(size), 1);
  if (apostrophe != "'" && apostrophe != typographic_apostrophe) return 0;
  if (std::ranges::count(elided_words, text::fold_case(text.substr(0, size))) == 0) return 0;
  const std::size_t length = size + apostrophe.size();
  // Two characters, since the letter's accent may stand apart.
  const std::u32string next =
      text::characters_of(text::fold_case(text::first_characters(text.substr(length), 2)));
  return next.empty() || elided_before.find(next.front()) != std::string_view::npos ? length : 0;
}

bool is_code(std::string_view token) {
  return is_whole_address(token) ||
         (token.starts_with("--") && token.size() > 2 && is_ascii_letter(token[2])) ||
         (token.starts_with('-') && token.size() == 2 && is_ascii_letter(token[1]));
}

/// The web address or option in `chunk`, without the punctuation around it; or else nothing.
std::string_view find_code(std::string_view chunk) {
  const auto is_mark = [](char32_t each, std::u32string_view others) {
    return text::is_quotation_mark(each) || others.find(each) != std::u32string_view::npos;
  };
  while (is_mark(text::first_character(chunk), U"([`（"))
    chunk.remove_prefix(text::first_characters(chunk, 1).size());
  std::string_view code = chunk;
  while (is_mark(text::last_character(code), U")]`.,;:!?…），。"))
    code.remove_suffix(text::last_characters(code, 1).size());
  if (!is_code(code)) return {};
  return chunk.substr(0, code.size() + closing_length(code, chunk.substr(code.size())));
}

}  // namespace

bool is_word(std::string_view token) {
  return !is_code(token) && std::ranges::any_of(text::characters_of(token), text::is_letter);
}

void Tokeniser::split(std::string_view text, std::vector<std::string_view>& tokens) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    while (end < text.size() && is_ascii_letter(text[end])) ++end;
    const std::size_t letters = end - start;
    std::size_t gap = 0;
    for (; end < text.size(); ++end) {
      gap = gap_length(text, end);
      if (gap > 0) break;
    }
    const std::string_view chunk(text.data() + start, end - start);
    if (chunk.size() > std::max<std::size_t>(letters, 1)) {
      split_remembering(chunk, tokens);
    } else if (!chunk.empty()) {
      tokens.push_back(chunk);
    }
    end += gap;
  }
}

void Tokeniser::split_remembering(std::string_view chunk, std::vector<std::string_view>& tokens) {
  const text::WordId known = chunks_.find(chunk);
  if (known != text::no_word) {
    for (const Cut& cut : cuts_[known]) {
      tokens.emplace_back(chunk.data() + cut.start, cut.size);
    }
    return;
  }
  const std::size_t first = tokens.size();
  split_chunk(chunk, tokens);
  if (chunk.size() > longest_remembered_chunk || chunks_.size() == most_remembered_chunks) return;
  chunks_.add(chunk);
  for (std::size_t token = first; token < tokens.size(); ++token) {
    cuts_.add({static_cast<std::uint8_t>(tokens[token].data() - chunk.data()),
               static_cast<std::uint8_t>(tokens[token].size())});
  }
  cuts_.close_row();
}

void Tokeniser::split_chunk(std::string_view chunk, std::vector<std::string_view>& tokens) {
  if (const std::string_view code = find_code(chunk); !code.empty()) {
    for (; !chunk.empty(); chunk.remove_prefix(tokens.back().size()))
      tokens.push_back(chunk.data() == code.data() ? code : text::first_characters(chunk, 1));
    return;
  }
  if (elision_length(chunk) == chunk.size()) {
    tokens.push_back(chunk);
    return;
  }
  breaker_.split(chunk, pieces_);
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    std::string_view word = pieces_[index];
    while (index + 1 < pieces_.size() && are_scraps_of_katakana(pieces_[index], pieces_[index + 1]))
      word = span_of(word, pieces_[++index]);
    while (index + 2 < pieces_.size() && is_hyphen(pieces_[index + 1]) &&
           touch(word, pieces_[index + 1]) && touch(pieces_[index + 1], pieces_[index + 2]) &&
           !text::is_punctuation(pieces_[index]) && !text::is_punctuation(pieces_[index + 2])) {
      word = span_of(word, pieces_[index += 2]);
    }
    if (const std::size_t elided = elision_length(word); elided > 0 && elided < word.size()) {
      tokens.push_back(word.substr(0, elided));
      word.remove_prefix(elided);
    }
    tokens.push_back(word);
  }
}

}  // namespace interlin::segment
