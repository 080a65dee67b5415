#pragma once

#include <memory>

#include "aligner/bitext/record_reader.hpp"
#include "aligner/markup/marked_text.hpp"
#include "aligner/words/pipeline/batch_source.hpp"
#include "interlin/aligner/transfer.hpp"

namespace interlin::aligner {

/// Records whose pairs are plain text, and whose `places` in their bytes hold them with their
/// markup. Drafts are pairs too. Without `has_tags`, pairs in memory are plain already.
std::unique_ptr<RecordReader> open_marked_records(const Bitext& bitext, bool has_tags);

/// Carries the markup of such records. Keep one for each thread.
class MarkupCarrier {
 public:
  MarkupCarrier(BitextFormat format, const Splitting& splitting)
      : format_(format), splitter_(splitting) {}

  /// The aligned pair's target as its format has it; for JSON, its whole line.
  MarkedTarget carry(const RecordBatch& records, const DecodedPair& alignment);
  std::vector<LabelledSpan> carry(const Segment& pair, const DecodedPair& alignment,
                                  std::vector<LabelledSpan> spans);

 private:
  std::vector<Extent> tokens_of(const MarkedText& text);

  BitextFormat format_;
  TokenSplitter splitter_;
};

}  // namespace interlin::aligner
