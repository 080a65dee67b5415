#include "interlin/document/foreign_format.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "interlin/document/conllu.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {

ForeignFormat foreign_format(std::string_view first_line) {
  constexpr std::size_t longest_sign = 16;
  const std::string start =
      text::fold_case(text::first_characters(text::trim(first_line), longest_sign));
  const auto starts_with_any = [&](std::initializer_list<std::string_view> signs) {
    return std::ranges::any_of(signs, [&](auto sign) { return start.starts_with(sign); });
  };
  if (starts_with_any({"<html", "<!doctype html"})) return ForeignFormat::html;
  if (starts_with_any({"<?xml", "<!doctype", "<tmx", "<xliff", "<tei"})) return ForeignFormat::xml;
  const bool is_comment =
      starts_with_any({"# sent_id", "# newdoc", "# text =", "# global.columns"});
  return is_comment || is_conllu_row(first_line) ? ForeignFormat::conllu : ForeignFormat::none;
}

std::string_view name_of(ForeignFormat format) {
  if (format == ForeignFormat::xml) return "XML";
  if (format == ForeignFormat::html) return "HTML";
  return format == ForeignFormat::conllu ? "CoNLL-U" : "plain text";
}

}  // namespace interlin::document
