#include "aligner/words/links/carry.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "aligner/bitext/batches/token_splitter.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Rewrite = std::pair<std::string_view, std::string_view>;

/// The first two are blanks in any text; the others are Moses's escapes.
constexpr std::array<Rewrite, 11> rewrites = {{{word_start_mark, ""},
                                               {" ", ""},
                                               {"@-@", "-"},
                                               {"&apos;", "'"},
                                               {"&quot;", "\""},
                                               {"&lt;", "<"},
                                               {"&gt;", ">"},
                                               {"&#91;", "["},
                                               {"&#93;", "]"},
                                               {"&#124;", "|"},
                                               {"&amp;", "&"}}};
constexpr std::size_t blank_rewrites = 2;

/// What a token adds to its text. Characters are decomposed, so that it matters little where a
/// tokeniser cut them.
std::string spelling_of(std::string_view token, std::span<const Rewrite> rules) {
  if (token.ends_with(continuation_mark)) token.remove_suffix(continuation_mark.size());
  const std::optional<char> byte = byte_of_piece(token);
  const std::string spelling =
      text::in_form(text::NormalForm::folded_nfkd, byte ? std::string_view(&*byte, 1) : token);

  std::string rewritten;
  for (std::string_view rest = spelling; !rest.empty();) {
    const auto rule =
        std::ranges::find_if(rules, [&](const auto& each) { return rest.starts_with(each.first); });
    rewritten += rule == rules.end() ? rest.substr(0, 1) : rule->second;
    rest.remove_prefix(rule == rules.end() ? 1 : rule->first.size());
  }
  return rewritten;
}

struct SpelledText {
  std::string text;
  std::vector<Extent> tokens;

  SpelledText(std::span<const std::string_view> spelled, std::span<const Rewrite> rules) {
    for (const std::string_view token : spelled) {
      const std::size_t start = text.size();
      text += spelling_of(token, rules);
      // A token that is only a mark goes with what follows it.
      tokens.push_back({start, std::max(text.size(), start + 1)});
    }
  }
};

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
  // Escapes are left alone if both texts have them, since a piece may end in the middle of one.
  for (const std::size_t rule_count : {blank_rewrites, rewrites.size()}) {
    const SpelledText before(old_tokens, {rewrites.data(), rule_count});
    const SpelledText after(new_tokens, {rewrites.data(), rule_count});
    if (before.text == after.text) return map_tokens(before.tokens, after.tokens);
  }
  return {};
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
  std::ranges::sort(carried, {},
                    [](const Link& link) { return std::pair(link, -link.probability); });
  carried.erase(std::unique(carried.begin(), carried.end()), carried.end());
  return carried;
}

}  // namespace interlin::aligner
