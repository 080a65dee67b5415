#include "aligner/words/links/picture.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <unicode/uchar.h>

#include "interlin/text/escape.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

// In pixels, for a monospaced font of 14.
constexpr double column_width = 8.5;
constexpr double token_gap = 12;
constexpr int source_baseline = 16;
constexpr int line_top = 23;
constexpr int line_bottom = 83;
constexpr int target_baseline = 99;
constexpr int height = 106;

using Tokens = std::span<const std::string_view>;

bool runs_right_to_left(Tokens tokens) {
  std::ptrdiff_t lead = 0;
  for (const std::string_view token : tokens) {
    for (const char32_t character : text::characters_of(token)) {
      if (text::is_letter(character)) {
        lead += u_charDirection(character) == U_LEFT_TO_RIGHT ? -1 : 1;
      }
    }
  }
  return lead > 0;
}

/// A sentence laid out in reading order.
struct Row {
  explicit Row(Tokens tokens) {
    for (const std::string_view token : tokens) {
      const double size = text::display_width(token) * column_width + token_gap;
      centres.push_back(width + size / 2);
      width += size;
    }
    if (!runs_right_to_left(tokens)) return;
    for (double& centre : centres) centre = width - centre;
  }

  std::vector<double> centres;
  double width = 0;
};

std::string draw_tokens(Tokens tokens, const Row& row, int baseline) {
  std::string svg;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    svg += fmt::format(R"(<text x="{:.1f}" y="{}">{}</text>)", row.centres[at], baseline,
                       text::escape_xml(tokens[at]));
  }
  return svg;
}

}  // namespace

std::string draw_alignment(Tokens source, Tokens target, const Links& links) {
  const Row above(source);
  const Row below(target);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{:.0f}" height="{}" fill="currentColor" )"
      R"(font-family="monospace" font-size="14" text-anchor="middle">)",
      std::max(above.width, below.width), height);
  for (const Link& link : links) {
    constexpr float faintest = 0.25F;
    svg += fmt::format(
        R"(<line x1="{:.1f}" y1="{}" x2="{:.1f}" y2="{}" stroke="currentColor" opacity="{:.2f}"{}/>)",
        above.centres.at(link.source), line_top, below.centres.at(link.target), line_bottom,
        std::max(link.probability, faintest), link.attached ? R"( stroke-dasharray="4")" : "");
  }
  return svg + draw_tokens(source, above, source_baseline) +
         draw_tokens(target, below, target_baseline) + "</svg>";
}

}  // namespace interlin::aligner
