#pragma once

#include <string_view>
#include <vector>

#include "aligner/links/link.hpp"
#include "aligner/workflow/batch_source.hpp"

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

/// What links refer to, where the input is subword pieces.
enum class LinksOver { pieces, words };

/// Finds a record's tokens again, for output. Keep one for each thread.
class PairPresenter {
 public:
  PairPresenter(const ReadSettings& options, LinksOver over);

  /// Valid until the next call, and while the record lives. `links` are the decoder's.
  const AlignedPair& present(const Record& record, const Links& links);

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
