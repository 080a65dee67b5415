#include "aligner/words/links/correction_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "aligner/corpus/pair_batch.hpp"
#include "aligner/words/links/carry.hpp"
#include "aligner/words/links/link_lines.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

Links links_at(const std::vector<IndexPair>& cells) {
  Links links;
  for (const auto [source, target] : cells) links.push_back({source, target});
  return links;
}

bool has_word_start_marks(const std::vector<std::string>& tokens) {
  return std::ranges::any_of(tokens,
                             [](const auto& token) { return token.starts_with(word_start_mark); });
}

}  // namespace

std::vector<Correction> read_corrections(const std::string& path, const BitextOptions& options) {
  LinkReader reader(path, {.encoding = options.encoding}, PossibleLinks::allowed);
  std::vector<Correction> corrections;
  std::vector<std::string_view> tokens;
  for (LinkLine line; reader.next(line);) {
    if (line.is_blank) continue;
    if (!line.tokens) {
      reader.lines().fail(fmt::format("expected 'source ||| target ||| links', as {} writes them",
                                      setting("output_format", "tokens")));
    }
    Correction pair{{}, links_at(line.links), links_at(line.possible_links)};
    for (const Side side : both_sides) {
      text::split_at_blanks(side == Side::source ? line.tokens->source : line.tokens->target,
                            tokens);
      if (tokens.size() > max_sentence_tokens) {
        reader.lines().fail(
            fmt::format("a side is over the limit of {} tokens", max_sentence_tokens));
      }
      pair.tokens[side].assign(tokens.begin(), tokens.end());
    }
    reader.require_within(line, pair.tokens.source.size(), pair.tokens.target.size());
    corrections.push_back(std::move(pair));
  }
  if (corrections.empty())
    throw Error(fmt::format("{}: holds no corrected pairs", reader.lines().name()));
  return corrections;
}

void join_pieces(Correction& correction, Subwords subwords) {
  if (subwords == Subwords::none) return;
  if (subwords == Subwords::sentencepiece && !has_word_start_marks(correction.tokens.source))
    return;
  TokenSplitter splitter({.subwords = subwords});
  BySide<TokenMap> maps;
  for (const Side side : both_sides) {
    const std::string pieces = fmt::format("{}", fmt::join(correction.tokens[side], " "));
    const auto words = splitter.split(pieces);
    correction.tokens[side].assign(words.begin(), words.end());
    maps[side] = map_tokens(splitter.piece_extents(), splitter.token_extents());
  }
  correction.links = carry_links(correction.links, maps);
  correction.possible_links = carry_links(correction.possible_links, maps);
}

}  // namespace interlin::aligner
