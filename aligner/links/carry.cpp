#include "aligner/links/carry.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include "interlin/text/icu_status.hpp"

namespace interlin::aligner {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 11> rewrites = {
    {{word_start_mark, ""},
     {"@", ""},
     {" ", ""},
     {"&apos;", "'"},
     {"&quot;", "\""},
     {"&lt;", "<"},
     {"&gt;", ">"},
     {"&#91;", "["},
     {"&#93;", "]"},
     {"&#124;", "|"},
     {"&amp;", "&"}}};

/// SentencePiece writes what it has no piece for as bytes: `<0xE2>`.
std::string decode_byte_piece(std::string_view piece) {
  constexpr std::string_view shape = "<0xNN>";
  unsigned char byte = 0;
  const bool is_byte = piece.size() == shape.size() && piece.starts_with("<0x") &&
                       std::from_chars(&piece[3], &piece[5], byte, 16).ptr == &piece[5];
  return is_byte ? std::string(1, byte) : std::string(piece);
}

/// What a token adds to its text. Characters are decomposed, so that it matters little where a
/// tokeniser cut them.
std::string spelling_of(std::string_view token) {
  std::string spelling;
  icu::StringByteSink<std::string> sink(&spelling);
  UErrorCode status = U_ZERO_ERROR;
  const auto* folder = icu::Normalizer2::getInstance(nullptr, "nfkc_cf", UNORM2_DECOMPOSE, status);
  text::require_success(status);
  folder->normalizeUTF8(0, decode_byte_piece(token), sink, nullptr, status);
  text::require_success(status);

  std::string rewritten;
  for (std::string_view rest = spelling; !rest.empty();) {
    const auto* rule = std::ranges::find_if(
        rewrites, [&](const auto& each) { return rest.starts_with(each.first); });
    rewritten += rule == rewrites.end() ? rest.substr(0, 1) : rule->second;
    rest.remove_prefix(rule == rewrites.end() ? 1 : rule->first.size());
  }
  return rewritten;
}

/// Spells tokens out into `text`. A token with nothing to spell has a place of its own between
/// two bytes, so extents are in half bytes; a lone word-start mark also reaches the next byte.
std::vector<Extent> spell_out(std::span<const std::string_view> tokens, std::string& text) {
  std::vector<Extent> extents;
  extents.reserve(tokens.size());
  for (const std::string_view token : tokens) {
    const std::size_t start = 2 * text.size();
    text += spelling_of(token);
    const std::size_t end = 2 * text.size();
    extents.push_back(end > start ? Extent{start + 1, end}
                                  : Extent{start, start + (token == word_start_mark ? 2 : 1)});
  }
  return extents;
}

}  // namespace

TokenMap map_tokens(std::span<const Extent> old_tokens, std::span<const Extent> new_tokens) {
  TokenMap map;
  map.reserve(old_tokens.size());
  std::size_t first = 0;
  for (const Extent& token : old_tokens) {
    while (first < new_tokens.size() && new_tokens[first].end <= token.start) ++first;
    std::size_t last = first;
    while (last < new_tokens.size() && new_tokens[last].start < token.end) ++last;
    map.push_back({first, last});
  }
  return map;
}

std::optional<TokenMap> map_tokens(std::span<const std::string_view> old_tokens,
                                   std::span<const std::string_view> new_tokens) {
  std::string old_text;
  std::string new_text;
  const std::vector<Extent> old_extents = spell_out(old_tokens, old_text);
  const std::vector<Extent> new_extents = spell_out(new_tokens, new_text);
  if (old_text != new_text) return {};
  return map_tokens(old_extents, new_extents);
}

Links carry_links(const Links& links, const BySide<TokenMap>& maps) {
  Links carried;
  for (Link link : links) {
    const Extent sources = maps.source[link.source];
    const Extent targets = maps.target[link.target];
    for (link.source = sources.start; link.source < sources.end; ++link.source) {
      for (link.target = targets.start; link.target < targets.end; ++link.target) {
        carried.push_back(link);
      }
    }
  }
  std::ranges::sort(carried, {}, [](const Link& link) {
    return std::tuple(link.source, link.target, -link.probability);
  });
  const auto repeats = std::ranges::unique(
      carried, {}, [](const Link& link) { return std::pair(link.source, link.target); });
  carried.erase(repeats.begin(), repeats.end());
  return carried;
}

}  // namespace interlin::aligner
