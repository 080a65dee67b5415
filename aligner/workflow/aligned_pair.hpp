#pragma once

#include <string_view>
#include <vector>

#include "aligner/workflow/batch_source.hpp"
#include "interlin/aligner/links.hpp"

namespace interlin::aligner {

/// A record with its tokens and its links, as they are shown.
struct AlignedPair {
  Record record;
  /// With subword pieces joined, where the tokens are words.
  BySide<std::string_view> text;
  /// Views into `text`.
  BySide<std::vector<std::string_view>> tokens;
  Links links;
};

/// Finds a record's tokens again, for output. Keep one for each thread.
class PairPresenter {
 public:
  PairPresenter(const Splitting& splitting, LinksOver over);

  /// Valid until the next call, and while the record lives. `links` are the decoder's.
  const AlignedPair& present(const Record& record, const Links& links);
  /// Whether the links that it shows differ from those that it is given.
  bool carries_links() const { return over_pieces_; }

 private:
  BySide<TokenSplitter> splitters_;
  bool over_pieces_;
  AlignedPair pair_;
};

/// One for each of the threads of `source`.
std::vector<PairPresenter> presenters_for(const BatchSource& source, LinksOver over);

/// Where each token starts and ends in `text`, in characters.
std::vector<Extent> character_offsets(std::string_view text,
                                      const std::vector<std::string_view>& tokens);

}  // namespace interlin::aligner
