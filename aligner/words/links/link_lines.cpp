#include "aligner/words/links/link_lines.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/lines/pair_reader.hpp"
#include "aligner/corpus/pair_batch.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// Removes the last `|||` field from `text`, and returns it.
std::string_view take_last_field(std::string_view& text) {
  const std::size_t at = text.rfind(bars);
  const bool only = at == std::string_view::npos;
  const std::string_view field = only ? text : text.substr(at + bars.size());
  text = text.substr(0, only ? 0 : at);
  return field;
}

}  // namespace

std::optional<IndexPair> parse_index_pair(std::string_view item, char joiner) {
  const char* const end = item.data() + item.size();
  IndexPair pair;
  const auto first = std::from_chars(item.data(), item.data() + item.size(), pair.source);
  if (first.ec != std::errc() || first.ptr == end || *first.ptr != joiner) return {};
  const auto second = std::from_chars(first.ptr + 1, end, pair.target);
  if (second.ec != std::errc() || second.ptr != end) return {};
  return pair;
}

bool LinkReader::next(LinkLine& line) {
  std::string_view rest;
  if (!lines_.next(rest)) return false;

  line.is_blank = text::trim(rest).empty();
  text::split_at_blanks(take_last_field(rest), items_);
  line.links.clear();
  line.possible_links.clear();
  for (const std::string_view item : items_) {
    const bool is_possible =
        possible_ == PossibleLinks::allowed && item.find('?') != std::string_view::npos;
    const std::optional<IndexPair> link = parse_index_pair(item, is_possible ? '?' : '-');
    if (!link) {
      lines_.fail(fmt::format("found '{}' where a link was expected; write links as i-j, as in 0-1",
                              text::excerpt(item)));
    }
    (is_possible ? line.possible_links : line.links).push_back(*link);
  }
  std::ranges::sort(line.links);
  line.links.erase(std::unique(line.links.begin(), line.links.end()), line.links.end());

  line.tokens.reset();
  if (rest.find(bars) != std::string_view::npos) {
    const std::string_view target = take_last_field(rest);
    line.tokens = {text::trim(take_last_field(rest)), text::trim(target)};
  }
  return true;
}

void LinkReader::require_within(const LinkLine& line, std::size_t source_length,
                                std::size_t target_length) const {
  const auto require = [&](IndexPair link) {
    if (link.source < source_length && link.target < target_length) return;
    lines_.fail(fmt::format(
        "the link {}-{} does not fit a pair of {} and {} tokens; links count from 0, source "
        "first, and must come from the same text in the same tokens",
        link.source, link.target, source_length, target_length));
  };
  std::ranges::for_each(line.links, require);
  std::ranges::for_each(line.possible_links, require);
}

void append_links(std::string& text, const Links& links) {
  if (links.empty()) return;
  constexpr std::size_t most_digits = std::numeric_limits<std::uint32_t>::digits10 + 1;
  const std::size_t start = text.size();
  text.resize(start + links.size() * 2 * (most_digits + 1));
  char* at = text.data() + start;
  for (const Link& link : links) {
    at = std::to_chars(at, at + most_digits, link.source).ptr;
    *at++ = '-';
    at = std::to_chars(at, at + most_digits, link.target).ptr;
    *at++ = ' ';
  }
  text.resize(at - 1 - text.data());
}

std::string to_string(const Links& links) {
  std::string text;
  append_links(text, links);
  return text;
}

Links links_of(const LinkLine& line, const LinkReader& reader) {
  Links links(line.links.size());
  for (std::size_t index = 0; index < links.size(); ++index) {
    const auto [source, target] = line.links[index];
    if (std::max(source, target) >= max_sentence_tokens) {
      reader.lines().fail(fmt::format("the link {}-{} lies past the limit of {} tokens a side",
                                      source, target, max_sentence_tokens));
    }
    links[index].source = source;
    links[index].target = target;
  }
  return links;
}

LinkedRecords::LinkedRecords(Bitext bitext, const std::string& links_path)
    : bitext_(std::move(bitext)), pairs_(open_records(bitext_)), reader_(links_path) {}

bool LinkedRecords::next(Segment& pair) {
  const bool has_pair = pairs_.next(pair_);
  const bool has_links = reader_.next(line_);
  if (has_pair && !has_links) fail_unequal_lengths(position_of(reader_.lines()), position());
  if (has_links && !has_pair) fail_unequal_lengths(position(), position_of(reader_.lines()));
  if (line_.tokens) pair_ = {.id = pair_.id, .text = {line_.tokens->source, line_.tokens->target}};
  pair = pair_;
  return has_pair;
}

Links LinkedRecords::links() {
  for (const Side side : both_sides)
    text::split_at_blanks(pair_.words(side, words_[side]), tokens_[side]);
  reader_.require_within(line_, tokens_.source.size(), tokens_.target.size());
  return links_of(line_, reader_);
}

}  // namespace interlin::aligner
