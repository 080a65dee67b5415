#include "aligner/words/links/correction_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "aligner/corpus/pair_batch.hpp"
#include "aligner/words/links/carry.hpp"
#include "aligner/words/links/link_lines.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/text_source.hpp"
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

/// Gives a side the tokens that the splitter finds in its `text`. Returns where the old ones went.
TokenMap cut_again(std::vector<std::string>& tokens, std::string_view text,
                   TokenSplitter& splitter) {
  std::vector<Extent> old;
  for (std::size_t at = 0; const std::string& token : tokens) {
    // A token that has lost a shortcut mark is not in the text, and so loses its links.
    const std::size_t start = text.find(token, at);
    if (start != std::string_view::npos) at = start + token.size();
    old.push_back({std::min(start, at), at});
  }
  const auto words = splitter.split(text);
  tokens.assign(words.begin(), words.end());
  return map_tokens(old, splitter.token_extents());
}

Correction correction_of(const nlohmann::json& line, Tokenisation tokenisation,
                         TokenSplitter& splitter) {
  Correction pair{{line.at("source_tokens"), line.at("target_tokens")}, {}};
  for (const auto& link : line.at("links")) {
    pair.links.push_back({link.at(0), link.at(1)});
    if (link.at(0) < 0 || link.at(1) < 0 || pair.links.back().source >= pair.tokens.source.size() ||
        pair.links.back().target >= pair.tokens.target.size())
      throw Error("a link lies outside the pair's tokens");
  }
  std::ranges::sort(pair.links);
  if (line.at("cut") == name_in(tokenisation_names, tokenisation)) return pair;
  BySide<TokenMap> maps;
  for (const Side side : both_sides)
    maps[side] = cut_again(pair.tokens[side],
                           line.at(std::string(name_of(side))).get<std::string>(), splitter);
  pair.links = carry_links(pair.links, maps);
  return pair;
}

std::vector<Correction> read_pages_corrections(const std::string& path, Tokenisation tokenisation) {
  io::LineReader lines(path);
  TokenSplitter splitter({.tokenisation = tokenisation});
  std::vector<Correction> corrections;
  for (std::string_view line; lines.next(line);) {
    try {
      if (!text::trim(line).empty())
        corrections.push_back(correction_of(nlohmann::json::parse(line), tokenisation, splitter));
    } catch (const nlohmann::json::exception&) {
      lines.fail("expected a corrected pair, as the page of view writes it");
    } catch (const Error& problem) {
      lines.fail(problem.message());
    }
  }
  return corrections;
}

std::vector<Correction> read_corrected_lines(const std::string& path,
                                             const BitextOptions& options) {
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
  return corrections;
}

}  // namespace

std::vector<Correction> read_corrections(const std::string& path, const BitextOptions& options,
                                         Tokenisation tokenisation) {
  std::vector<Correction> corrections = io::format_extension(path) == "jsonl"
                                            ? read_pages_corrections(path, tokenisation)
                                            : read_corrected_lines(path, options);
  if (corrections.empty())
    throw Error(fmt::format("{}: holds no corrected pairs", io::input_name(path)));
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
