#include "aligner/markup/pieces.hpp"

#include <deque>
#include <map>
#include <string>

#include "interlin/segment/markup.hpp"

namespace interlin::aligner {
namespace {

/// The links follow people's conventions, and the posteriors also know the second best.
constexpr double link_share = 0.65;

/// The same for `%2$s` and for the `%s` that is the second of its text.
std::string name_of_placeholder(std::string_view text, std::size_t& unnumbered) {
  if (text[0] != '%' || text.size() < 2 || text.find_first_of("({%", 1) != std::string_view::npos)
    return std::string(text);
  const std::size_t end = text.find_first_not_of("0123456789", 1);
  const bool is_numbered = end == std::string_view::npos || text[end] == '$';
  return is_numbered ? std::string(text.substr(1, end - 1)) : std::to_string(++unnumbered);
}

struct PiecesOfSide {
  std::vector<Extent> extents;
  std::vector<std::size_t> of_token;
  std::map<std::string, std::deque<std::size_t>> placeholders;
};

PiecesOfSide pieces_of(std::string_view plain, const std::vector<Extent>& tokens) {
  PiecesOfSide pieces;
  std::size_t unnumbered = 0;
  for (std::size_t at = 0, token = 0; token <= tokens.size(); ++token) {
    const std::size_t end = token < tokens.size() ? tokens[token].start : plain.size();
    while (at < end) {
      const std::size_t size = segment::may_start_markup(plain[at])
                                   ? segment::markup_length(plain.substr(0, end), at)
                                   : 0;
      if (size > 0) {
        pieces.placeholders[name_of_placeholder(plain.substr(at, size), unnumbered)].push_back(
            pieces.extents.size());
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

}  // namespace

Pieces::Pieces(const MarkedPair& pair) {
  PiecesOfSide source = pieces_of(pair.source.plain(), pair.tokens.source);
  PiecesOfSide target = pieces_of(pair.target.plain(), pair.tokens.target);
  for (const auto& [name, own] : source.placeholders) {
    const std::deque<std::size_t>& others = target.placeholders[name];
    for (std::size_t index = 0; index < own.size() && !others.empty(); ++index)
      links.push_back({own[index], others[std::min(index, others.size() - 1)], 1});
  }
  if (pair.alignment.view != nullptr) {
    std::vector<ScoredCell> buffer;
    const auto mean = [](float forward, float reverse) { return (forward + reverse) / 2; };
    for (const auto& [i, j, value] :
         pair.alignment.inference->posteriors().select(mean, 0.005F, buffer))
      links.push_back({source.of_token[i], target.of_token[j], (1 - link_share) * value});
    for (const aligner::Link& link : pair.alignment.links)
      links.push_back({source.of_token[link.source], target.of_token[link.target],
                       link_share * link.probability, link.attached});
  }
  extents = {std::move(source.extents), std::move(target.extents)};
}

}  // namespace interlin::aligner
