#include "interlin/document/markup/formula.hpp"

#include <algorithm>
#include <iterator>

#include "interlin/document/collector.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

using text::is_among;

bool is_operand(char32_t character) {
  return text::is_letter(character) || text::is_digit(character);
}

/// In brackets, unless it is one number or one character.
std::string grouped(const std::string& line) {
  const bool is_number = line.find_first_not_of("0123456789.,") == std::string::npos;
  return is_number || text::count_characters(line) == 1 ? line : "(" + line + ")";
}

std::string script(Role position, const std::string& line) {
  std::string moved;
  for (std::size_t offset = 0; offset < line.size();) {
    const std::string_view character =
        text::first_characters(std::string_view(line).substr(offset), 1);
    const std::string_view form = in_position(position, character);
    if (form == character && character != "′")
      return (position == Role::raised ? "^" : "_") + grouped(line);
    moved += form;
    offset += character.size();
  }
  return moved;
}

/// Word names the parts of a construct, and MathML has them in an order.
std::string part_of(const Formula::Node& node, std::string_view name, std::size_t index = SIZE_MAX,
                    const std::string& otherwise = {}) {
  if (node.name.starts_with('m') && index < node.parts.size()) return node.parts[index].second;
  const auto found = std::ranges::find(
      node.parts, name, [](const auto& part) { return std::string_view(part.first); });
  return found == node.parts.end() ? otherwise : found->second;
}

bool is_property(std::string_view name) { return is_among(name, "chr begChr endChr sepChr"); }

/// Runs of text follow each other as they are. A construct is kept from the operands beside it.
std::string in_a_row(const Formula::Node& node, std::string_view separator = {}) {
  std::string line = node.text;
  bool follows_run = true;
  for (const auto& [name, part] : node.parts) {
    if (part.empty() || is_property(name)) continue;
    const bool is_run = is_among(name, "r t mi mn mo mtext");
    const bool would_join = !(is_run && follows_run) && is_operand(text::last_character(line)) &&
                            is_operand(text::first_character(part));
    if (!line.empty()) line += separator.empty() && would_join ? " " : separator;
    line += part;
    follows_run = is_run;
  }
  return line;
}

std::string with_scripts(const Formula::Node& node, const std::string& base) {
  const bool has_both = is_among(node.name, "msubsup munderover");
  const bool is_lower = is_among(node.name, "msub munder limLow");
  const std::string only = part_of(node, "lim", 1);
  const std::string below = has_both || is_lower ? only : part_of(node, "sub");
  const std::string above = is_lower ? "" : part_of(node, "sup", has_both ? 2 : 1, only);
  return base + script(Role::lowered, below) + script(Role::raised, above);
}

std::string line_of(const Formula::Node& node) {
  const std::string& name = node.name;
  if (is_among(name, "annotation annotation-xml mphantom del")) return {};
  if (is_among(name, "f mfrac"))
    return grouped(part_of(node, "num", 0)) + "/" + grouped(part_of(node, "den", 1));
  if (is_among(name, "sSub sSup sSubSup limLow limUpp msub msup msubsup munder mover munderover")) {
    const std::string base = part_of(node, "e", 0);
    const bool is_sum = base.find_first_of("+-/ ") != std::string::npos && !base.ends_with(')');
    return with_scripts(node, is_sum || base.find("−") != std::string::npos ? grouped(base) : base);
  }
  if (name == "nary")
    return with_scripts(node, part_of(node, "chr", 0, "∫")) + " " + part_of(node, "e");
  if (name == "acc") return part_of(node, "e") + part_of(node, "chr", 0, "\u0302");
  if (name == "msqrt") return "√" + grouped(in_a_row(node));
  if (is_among(name, "rad mroot"))
    return script(Role::raised, part_of(node, "deg", 1)) + "√" + grouped(part_of(node, "e", 0));
  if (is_among(name, "d mfenced")) {
    return part_of(node, "begChr", SIZE_MAX, "(") +
           in_a_row(node, part_of(node, "sepChr", SIZE_MAX, name == "d" ? "|" : ",")) +
           part_of(node, "endChr", SIZE_MAX, ")");
  }
  if (is_among(name, "m mtable eqArr")) return in_a_row(node, "; ");
  return in_a_row(node, is_among(name, "mr mtr") ? ", " : "");
}

}  // namespace

void Formula::start(std::string_view element, const io::XmlAttributes& attributes) {
  Node& node = open_.emplace_back(Node{std::string(element)});
  if (is_property(element)) node.text = attributes["val"];
  if (element != "mfenced") return;
  attributes.for_each([&](std::string_view name, std::string_view value) {
    if (is_among(name, "open close"))
      node.parts.emplace_back(name == "open" ? "begChr" : "endChr", value);
  });
}

void Formula::characters(std::string_view text) {
  Node& node = open_.back();
  if (is_among(node.name, "t mi mn mo ms mtext")) node.text += text;
}

std::string Formula::end() {
  Node node = std::move(open_.back());
  open_.pop_back();
  if (is_among(node.name, "mi mn mo")) {
    // MathML has invisible operators for a product and a function's argument.
    const char32_t first = text::first_character(text::trim(node.text));
    node.text = first >= U'\u2061' && first <= U'\u2064' ? " " : std::string(text::trim(node.text));
  }
  if (open_.empty()) return line_of(node);
  if (node.name.ends_with("Pr")) {
    std::ranges::move(node.parts, std::back_inserter(open_.back().parts));
  } else {
    open_.back().parts.emplace_back(node.name, line_of(node));
  }
  return {};
}

}  // namespace interlin::document
