#include "aligner/words/pipeline/aligned_pair.hpp"

#include "aligner/words/links/carry.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {

namespace {

/// Turns places in a text without its codes into places in the text as it was written.
void restore_codes(std::span<const Code> codes, std::vector<Extent>& extents) {
  std::ptrdiff_t shift = 0;
  const auto pass_codes_before = [&](std::size_t offset) {
    for (; !codes.empty() && codes.front().start < offset + shift; codes = codes.subspan(1))
      shift += std::ptrdiff_t{codes.front().end} - codes.front().start -
               (codes.front().kind == Code::Kind::lone ? 1 : 0);
  };
  for (Extent& extent : extents) {
    pass_codes_before(extent.start + 1);
    extent.start += shift;
    pass_codes_before(extent.end);
    extent.end += shift;
  }
}

}  // namespace

PairPresenter::PairPresenter(const Splitting& splitting, LinksOver over)
    : splitters_{TokenSplitter(splitting), TokenSplitter(splitting)},
      has_pieces_(splitting.subwords != Subwords::none),
      over_pieces_(has_pieces_ && over == LinksOver::pieces) {}

const AlignedPair& PairPresenter::present(const Segment& segment, const Links& links) {
  pair_.segment = segment;
  BySide<TokenMap> pieces;
  for (const Side side : both_sides) {
    TokenSplitter& splitter = splitters_[side];
    std::string_view cut = segment.words(side, words_[side]);
    const auto words = splitter.split(cut);
    if (over_pieces_) {
      pieces[side] = map_tokens(splitter.token_extents(), splitter.piece_extents());
      text::split_at_blanks(cut, pair_.tokens[side]);
    } else {
      cut = splitter.text();
      pair_.tokens[side].assign(words.begin(), words.end());
    }
    pair_.extents[side].clear();
    for (const std::string_view token : pair_.tokens[side]) {
      const std::size_t start = token.data() - cut.data();
      pair_.extents[side].push_back({start, start + token.size()});
    }
    const bool is_as_written = segment.state != State::bad_line && (over_pieces_ || !has_pieces_);
    pair_.text[side] = is_as_written ? segment.text[side] : cut;
    if (is_as_written && !segment.codes[side].empty())
      restore_codes(segment.codes[side], pair_.extents[side]);
  }
  pair_.links = links;
  if (over_pieces_) pair_.links = carry_links(links, pieces);
  return pair_;
}

std::vector<PairPresenter> presenters_for(const BatchSource& source, LinksOver over) {
  return per_thread<PairPresenter>(source.threads(), source.options().splitting(), over);
}

std::vector<Extent> character_offsets(const AlignedPair& pair, Side side) {
  std::vector<Extent> offsets;
  offsets.reserve(pair.extents[side].size());
  std::size_t counted = 0;
  std::size_t end = 0;
  for (const Extent token : pair.extents[side]) {
    const std::size_t start =
        end + text::count_characters(Extent{counted, token.start}.of(pair.text[side]));
    end = start + text::count_characters(token.of(pair.text[side]));
    counted = token.end;
    offsets.push_back({start, end});
  }
  return offsets;
}

}  // namespace interlin::aligner
