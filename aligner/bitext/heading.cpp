#include "aligner/bitext/heading.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "aligner/bitext/languages.hpp"
#include "interlin/text/breaker.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

Heading read_heading_word(const std::string& word) {
  using enum Heading::Kind;
  static const std::set<std::string_view> others = {
      "id",     "key",       "note",   "notes",    "comment", "comments", "remarks", "context",
      "status", "reference", "domain", "category", "author",  "date",     "pos"};
  if (word == "source" || word == "src" || word == "original") return {source};
  if (word == "target" || word == "tgt" || word == "trg" || word == "translation") return {target};
  if (others.contains(word)) return {other};
  if (std::string name = language_named(word); !name.empty()) return {language, name};
  if (std::string name = language_coded(word); !name.empty()) return {code, name};
  return {};
}

}  // namespace

Heading read_heading(std::string_view cell) {
  static const std::set<std::string_view> fillers = {"text",   "sentence", "segment", "term",
                                                     "string", "word",     "language"};
  std::string folded = text::fold_case(cell.substr(0, cell.find('(')));
  const bool is_one_word = text::trim(folded).find(' ') == std::string::npos;
  std::ranges::replace_if(folded, [](char byte) { return byte == '-' || byte == '_'; }, ' ');
  std::vector<std::string_view> words;
  text::split_at_blanks(folded, words);
  std::erase_if(words, [&](std::string_view word) { return fillers.contains(word); });
  if (words.empty() || words.size() > 2) return {};

  Heading first = read_heading_word(std::string(words.front()));
  if (words.size() == 1 || (is_one_word && first.kind == Heading::Kind::code)) return first;
  const Heading second = read_heading_word(std::string(words.back()));
  const auto [weaker, stronger] = std::minmax(first.kind, second.kind);
  if (weaker == Heading::Kind::unknown || stronger == Heading::Kind::code) return {};
  if (weaker == Heading::Kind::other) return {weaker};
  return {stronger, first.language.empty() ? second.language : first.language};
}

}  // namespace interlin::aligner
