#include "aligner/workflow/aligned_pair.hpp"

#include "aligner/links/carry.hpp"
#include "interlin/run/parallel.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {

PairPresenter::PairPresenter(const Splitting& splitting, LinksOver over)
    : splitters_{TokenSplitter(splitting), TokenSplitter(splitting)},
      over_pieces_(splitting.subwords != Subwords::none && over == LinksOver::pieces) {}

const AlignedPair& PairPresenter::present(const Record& record, const Links& links) {
  pair_.record = record;
  BySide<TokenMap> pieces;
  for (const Side side : both_sides) {
    TokenSplitter& splitter = splitters_[side];
    const auto words = splitter.split(record.text(side));
    if (over_pieces_) {
      pieces[side] = map_tokens(splitter.token_extents(), splitter.piece_extents());
      pair_.text[side] = record.text(side);
      text::split_at_blanks(pair_.text[side], pair_.tokens[side]);
    } else {
      pair_.text[side] = splitter.text();
      pair_.tokens[side].assign(words.begin(), words.end());
    }
  }
  pair_.links = links;
  if (over_pieces_) pair_.links = carry_links(links, pieces);
  return pair_;
}

std::vector<PairPresenter> presenters_for(const BatchSource& source, LinksOver over) {
  return per_thread<PairPresenter>(source.threads(), source.options().splitting(), over);
}

std::vector<Extent> character_offsets(std::string_view text,
                                      const std::vector<std::string_view>& tokens) {
  std::vector<Extent> offsets;
  offsets.reserve(tokens.size());
  std::size_t counted = 0;
  std::size_t end = 0;
  for (const std::string_view token : tokens) {
    const std::size_t at = token.data() - text.data();
    const std::size_t start = end + text::count_characters(text.substr(counted, at - counted));
    end = start + text::count_characters(token);
    counted = at + token.size();
    offsets.push_back({start, end});
  }
  return offsets;
}

}  // namespace interlin::aligner
