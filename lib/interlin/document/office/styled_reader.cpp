#include "interlin/document/office/styled_reader.hpp"

#include <algorithm>
#include <tuple>

#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

/// What the Symbol font shows for the codes from 0x21 to 0x7E, and from 0xA0 to 0xF2. A space
/// stands for a piece of a tall bracket.
constexpr std::string_view low_symbols =
    "!∀#∃%&∋()∗+,−./"
    "0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
constexpr std::string_view high_symbols =
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…  ↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑           ⟩∫";

/// Word may also store such a code in the private area, from U+F000 on.
std::string in_symbol_font(std::string_view text) {
  std::string shown;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t begin = offset;
    char32_t code = text::next_character(text, offset);
    if (code >> 8U == 0xF0) code &= 0xFFU;
    const auto nth = [](std::string_view symbols, std::size_t index) {
      return text::last_characters(text::first_characters(symbols, index + 1), 1);
    };
    if (code >= 0x21 && code <= 0x7E) {
      shown += nth(low_symbols, code - 0x21);
    } else if (code >= 0xA0 && code <= 0xF2 && text.substr(begin, 2) != "\u00A0") {
      shown += nth(high_symbols, code - 0xA0);
    } else {
      shown += code <= 0xFF ? " " : text.substr(begin, offset - begin);
    }
  }
  return shown;
}

}  // namespace

Look Look::over(const Look& inherited) const {
  const auto either = [](const auto& own, const auto& other) { return own ? own : other; };
  return {either(is_hidden, inherited.is_hidden), either(position, inherited.position),
          either(is_in_symbol_font, inherited.is_in_symbol_font),
          either(language, inherited.language)};
}

StyledReader::Style& StyledReader::define_style(std::string_view name) {
  collector().allowance().spend(2 * sizeof(Style) + name.size());
  return styles_[std::string(name)] = {};
}

Look StyledReader::look_of(std::string_view style) const {
  constexpr int longest_lineage = 32;  // A damaged file may have a circle.
  Look look;
  for (int step = 0; step < longest_lineage && !style.empty(); ++step) {
    const auto found = styles_.find(style);
    if (found == styles_.end()) break;
    look = look.over(found->second.look);
    style = found->second.parent;
  }
  return look;
}

void StyledReader::add_styled(std::string_view text, const Look& look) {
  if (look.is_hidden.value_or(false) || collector().is_hidden()) return;
  bytes_by_language_[look.language.value_or("")] += text.size();
  // One more level than the limit does no harm.
  std::ignore = collector().open(look.position.value_or(Role::none));
  look.is_in_symbol_font.value_or(false) ? collector().add_text(in_symbol_font(text))
                                         : collector().add_text(text);
  collector().close();
}

void StyledReader::add_main_language() {
  const auto most = std::ranges::max_element(bytes_by_language_, {},
                                             [](const auto& each) { return each.second; });
  if (most != bytes_by_language_.end()) collector().add_language(most->first);
}

}  // namespace interlin::document
