#include "aligner/formats/heading.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "aligner/formats/languages.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

Heading read_heading_word(const std::string& word) {
  using enum Heading::Kind;
  static const std::set<std::string_view> others = {
      "id",      "key",     "note",   "notes",     "comment", "comments",
      "remarks", "context", "status", "reference", "domain",  "category",
      "author",  "date",    "pos",    "fuzzy",     "location"};
  if (word == "source" || word == "src" || word == "original") return {source};
  if (word == "target" || word == "tgt" || word == "trg" || word == "translation") return {target};
  if (others.contains(word)) return {other};
  if (std::string name = language_named(word); !name.empty()) return {language, name};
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
  if (words.size() == 1 || (is_one_word && first.kind == Heading::Kind::code)) return first;
  const Heading second = read_heading_word(std::string(words.back()));
  const auto [weaker, stronger] = std::minmax(first.kind, second.kind);
  if (weaker == Heading::Kind::unknown || stronger == Heading::Kind::code) return {};
  if (weaker == Heading::Kind::other) return {weaker};
  return {stronger, first.language.empty() ? second.language : first.language};
}

}  // namespace

Heading read_heading(std::string_view cell) {
  const std::size_t bracket = cell.find('(');
  Heading heading = read_heading_words(cell.substr(0, bracket));
  if (bracket == std::string_view::npos) return heading;
  const std::string_view rest = cell.substr(bracket + 1);
  const Heading aside = read_heading_words(rest.substr(0, rest.find(')')));
  if (!heading.language.empty()) {
    if (aside.kind >= Heading::Kind::source) heading.kind = aside.kind;
  } else if (heading.kind >= Heading::Kind::generic && !aside.language.empty()) {
    heading = {std::max(heading.kind, Heading::Kind::language), aside.language};
  }
  return heading;
}

bool is_status(std::string_view cell) {
  return text::fold_case(text::trim(cell)).ends_with("status");
}

}  // namespace interlin::aligner
