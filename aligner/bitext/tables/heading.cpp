#include "aligner/bitext/tables/heading.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "aligner/bitext/languages.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

Heading read_heading_word(const std::string& word) {
  using enum Heading::Kind;
  constexpr std::string_view sources =
      "source src original quelle quelltext ausgangstext origen originale origem bron 原文 "
      "оригинал";
  constexpr std::string_view targets =
      "target tgt trg translation cible traduction ziel zieltext übersetzung destino traducción "
      "traduzione tradução doel vertaling 訳文 译文 譯文 перевод";
  constexpr std::string_view others =
      "id key note notes comment comments remarks context status state reference domain category "
      "author date pos fuzzy location inline codes";
  if (text::is_among(word, sources)) return {source};
  if (text::is_among(word, targets)) return {target};
  if (text::is_among(word, others)) return {other};
  if (std::string name = word.size() > 3 ? language_named_abroad(word) : language_named(word);
      !name.empty())
    return {language, name};
  if (std::string name = language_coded(word); !name.empty()) return {code, name};
  return {};
}

/// Whether a word could head any column: "text", "column2".
bool is_filler(std::string_view word) {
  static const std::set<std::string_view> fillers = {"text",   "sentence", "segment",  "term",
                                                     "string", "word",     "language", "lang",
                                                     "column", "phrase",   "meaning"};
  return fillers.contains(word.substr(0, word.find_last_not_of("0123456789") + 1));
}

/// "de", "pt-br", "zh-hans-cn" or "es-419".
bool has_shape_of_tag(const std::string& tag) {
  const std::vector<std::string_view> parts = text::split(tag, '-');
  return !tag.empty() &&
         tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos &&
         text::is_letter(tag.front()) && parts.front().size() <= 3 &&
         std::ranges::all_of(
             parts, [](std::string_view part) { return part.size() >= 2 && part.size() <= 4; });
}

Heading read_heading_words(std::string_view cell) {
  std::string folded = text::fold_case(cell);
  const bool is_one_word = text::trim(folded).find(' ') == std::string::npos;
  std::ranges::replace_if(folded, [](char byte) { return byte == '-' || byte == '_'; }, ' ');
  std::vector<std::string_view> words;
  text::split_at_blanks(folded, words);
  const bool is_numbered = words.size() == 2 && is_filler(words[0]) && words[1].size() == 1;
  if (is_numbered) words.pop_back();  // "Column 1", "text_a".
  const bool has_fillers = std::erase_if(words, is_filler) > 0;
  if (words.empty() && has_fillers) return {Heading::Kind::generic};
  if (words.empty() || words.size() > 2) return {};

  Heading first = read_heading_word(std::string(words.front()));
  if (first.kind == Heading::Kind::code && is_one_word && !has_fillers &&
      has_shape_of_tag(canonical_tag(cell)))
    first.tag = canonical_tag(cell);
  if (words.size() == 1 || (is_one_word && first.kind == Heading::Kind::code)) return first;
  const Heading second = read_heading_word(std::string(words.back()));
  const auto [weaker, stronger] = std::minmax(first.kind, second.kind);
  if (weaker == Heading::Kind::unknown || stronger == Heading::Kind::code) return {};
  if (weaker == Heading::Kind::other) return {weaker};
  return {stronger, first.language.empty() ? second.language : first.language};
}

}  // namespace

Heading read_heading(std::string_view cell) {
  constexpr std::size_t longest_heading = 100;
  if (cell.size() > longest_heading) return {};
  const std::size_t bracket = cell.find('(');
  Heading heading = read_heading_words(cell.substr(0, bracket));
  if (bracket == std::string_view::npos) return heading;
  const std::string_view rest = cell.substr(bracket + 1);
  const std::string inside(rest.substr(0, rest.find(')')));
  Heading aside = read_heading_words(inside);
  // After "source" or "target", a tag need not be one that ICU knows.
  if (const std::string tag = canonical_tag(inside); heading.kind >= Heading::Kind::source &&
                                                     aside.kind <= Heading::Kind::code &&
                                                     has_shape_of_tag(tag))
    aside = {Heading::Kind::code, Language(tag).code, tag};
  if (!heading.language.empty()) {
    if (aside.kind >= Heading::Kind::source) heading.kind = aside.kind;
  } else if (heading.kind >= Heading::Kind::generic && !aside.language.empty()) {
    heading = {std::max(heading.kind, Heading::Kind::language), aside.language, aside.tag};
  }
  return heading;
}

bool is_status(std::string_view cell) {
  return text::fold_case(text::trim(cell)).ends_with("status");
}

}  // namespace interlin::aligner
