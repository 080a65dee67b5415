#include "aligner/markup/pieces.hpp"

#include <deque>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "interlin/segment/markup.hpp"

namespace interlin::aligner {
namespace {

/// The links follow people's conventions, and the posteriors also know the second best.
constexpr double link_share = 0.65;

/// A guess at a link, where the text gives no better.
constexpr double guess = 0.4;

/// Where a pair has numbered conversions, `%2$s` is the `%s` that is the second of its text.
std::string name_of_placeholder(std::string_view text, bool by_position, std::size_t& unnumbered) {
  if (!by_position || text[0] != '%' || text.size() < 2 ||
      text.find_first_of("({%", 1) != std::string_view::npos)
    return std::string(text);
  const std::size_t end = text.find_first_not_of("0123456789", 1);
  const bool is_numbered = end == std::string_view::npos || text[end] == '$';
  return is_numbered ? std::string(text.substr(1, end - 1)) : std::to_string(++unnumbered);
}

bool has_numbered_conversion(std::string_view text) {
  return text.find("%1$") != std::string_view::npos || text.find("%2$") != std::string_view::npos;
}

struct PiecesOfSide {
  std::vector<Extent> extents;
  std::vector<std::size_t> of_token;
  std::map<std::string, std::deque<std::size_t>> placeholders;
};

PiecesOfSide pieces_of(std::string_view plain, const std::vector<Extent>& tokens,
                       bool by_position) {
  PiecesOfSide pieces;
  std::size_t unnumbered = 0;
  for (std::size_t at = 0, token = 0; token <= tokens.size(); ++token) {
    const std::size_t end = token < tokens.size() ? tokens[token].start : plain.size();
    while (at < end) {
      const std::size_t size = segment::markup_at(plain.substr(0, end), at);
      if (size > 0) {
        pieces.placeholders[name_of_placeholder(plain.substr(at, size), by_position, unnumbered)]
            .push_back(pieces.extents.size());
        pieces.extents.push_back({at, at + size});
      }
      at += std::max<std::size_t>(size, 1);
    }
    if (token == tokens.size()) break;
    pieces.of_token.push_back(pieces.extents.size());
    at = pieces.extents.emplace_back(tokens[token]).end;
  }
  return pieces;
}

/// Those that the other side lacks were renamed or translated, and go by their order.
std::vector<Pieces::Link> link_placeholders(PiecesOfSide& source, PiecesOfSide& target) {
  std::vector<Pieces::Link> links;
  std::set<std::size_t> left_over;
  for (const auto& [name, own] : source.placeholders) {
    const std::deque<std::size_t> others = std::exchange(target.placeholders[name], {});
    for (std::size_t index = 0; index < own.size() && !others.empty(); ++index)
      links.push_back({own[index], others[std::min(index, others.size() - 1)], 1});
    if (others.empty()) left_over.insert(own.begin(), own.end());
  }
  std::set<std::size_t> free;
  for (const auto& [name, own] : target.placeholders) free.insert(own.begin(), own.end());
  for (auto one = left_over.begin(), another = free.begin();
       one != left_over.end() && another != free.end(); ++one, ++another)
    links.push_back({*one, *another, guess});
  return links;
}

/// A word without a link is often in the hyphenated compound that its neighbour is linked to.
void link_into_compounds(const MarkedPair& pair, const PiecesOfSide& source,
                         const PiecesOfSide& target, std::vector<Pieces::Link>& links) {
  const auto has_hyphen = [](Extent token, const MarkedText& text) {
    return token.of(text.plain()).find('-', 1) != std::string_view::npos;
  };
  std::vector<bool> is_linked(pair.tokens.source.size());
  for (const Link& link : pair.alignment.links) is_linked[link.source] = true;
  for (const Link& link : pair.alignment.links) {
    const std::size_t next = link.source + 1;
    if (next < is_linked.size() && !is_linked[next] &&
        has_hyphen(pair.tokens.target[link.target], pair.target) &&
        !has_hyphen(pair.tokens.source[link.source], pair.source))
      links.push_back({source.of_token[next], target.of_token[link.target], guess / 4});
  }
}

}  // namespace

Pieces::Pieces(const MarkedPair& pair) {
  const bool by_position =
      has_numbered_conversion(pair.source.plain()) || has_numbered_conversion(pair.target.plain());
  PiecesOfSide source = pieces_of(pair.source.plain(), pair.tokens.source, by_position);
  PiecesOfSide target = pieces_of(pair.target.plain(), pair.tokens.target, by_position);
  links = link_placeholders(source, target);
  link_into_compounds(pair, source, target, links);
  for (const LikelyLink& link : pair.alignment.posteriors) {
    links.push_back({source.of_token[link.source], target.of_token[link.target],
                     (1 - link_share) * link.mean()});
  }
  for (const aligner::Link& link : pair.alignment.links)
    links.push_back({source.of_token[link.source], target.of_token[link.target],
                     link_share * link.probability, link.attached});
  extents = {std::move(source.extents), std::move(target.extents)};
}

}  // namespace interlin::aligner
