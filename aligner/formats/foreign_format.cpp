#include "aligner/formats/foreign_format.hpp"

#include <algorithm>
#include <initializer_list>

namespace interlin::aligner {

ForeignFormat foreign_format(std::string_view first_line) {
  constexpr std::ptrdiff_t conllu_tabs = 9;
  const auto starts_with_any = [&](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](auto start) { return first_line.starts_with(start); });
  };
  if (starts_with_any({"<?xml", "<tmx", "<xliff"})) return ForeignFormat::xml;
  const bool is_row =
      first_line.starts_with('1') && std::ranges::count(first_line, '\t') == conllu_tabs;
  const bool is_comment =
      starts_with_any({"# sent_id", "# newdoc", "# text =", "# global.columns"});
  return is_row || is_comment ? ForeignFormat::conllu : ForeignFormat::none;
}

}  // namespace interlin::aligner
