#pragma once

#include <string_view>
#include <vector>

#include "aligner/words/pipeline/batch_source.hpp"
#include "interlin/aligner/links.hpp"

namespace interlin::aligner {

/// A segment with its tokens and its links, as they are shown.
struct AlignedPair {
  Segment segment;
  /// As it was written, but with subword pieces joined where the tokens are words.
  BySide<std::string_view> text;
  BySide<std::vector<std::string_view>> tokens;
  /// Where in `text` each token was written, which may take in a code.
  BySide<std::vector<Extent>> extents;
  Links links;
};

/// Finds a segment's tokens again, for output. Keep one for each thread.
class PairPresenter {
 public:
  PairPresenter(const Splitting& splitting, LinksOver over);

  /// Valid until the next call, and while the segment lives. `links` are the decoder's.
  const AlignedPair& present(const Segment& segment, const Links& links);
  /// Whether the links that it shows differ from those that it is given.
  bool carries_links() const { return over_pieces_; }

 private:
  BySide<TokenSplitter> splitters_;
  bool has_pieces_;
  bool over_pieces_;
  BySide<std::string> words_;
  AlignedPair pair_;
};

/// One for each of the threads of `source`.
std::vector<PairPresenter> presenters_for(const BatchSource& source, LinksOver over);

/// Where each token of a side starts and ends in its text, in characters.
std::vector<Extent> character_offsets(const AlignedPair& pair, Side side);

}  // namespace interlin::aligner
