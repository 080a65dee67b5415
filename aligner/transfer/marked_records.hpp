#pragma once

#include <memory>

#include "aligner/formats/record.hpp"
#include "aligner/transfer/marked_text.hpp"
#include "aligner/workflow/batch_source.hpp"
#include "interlin/aligner/transfer.hpp"

namespace interlin::aligner {

/// Records whose two sides are plain text, and that keep their markup. Without `has_tags`, pairs in
/// memory are plain already.
std::unique_ptr<RecordReader> open_marked_records(const Bitext& bitext, bool has_tags);

/// Carries the markup of such records. Keep one for each thread.
class MarkupCarrier {
 public:
  MarkupCarrier(BitextFormat format, const Splitting& splitting)
      : format_(format), splitter_(splitting) {}

  /// The record's target as its format has it; for JSON, its whole line.
  MarkedTarget carry(const Record& record, const DecodedPair& alignment);
  std::vector<LabelledSpan> carry(const Record& record, const DecodedPair& alignment,
                                  std::vector<LabelledSpan> spans);

 private:
  std::vector<Extent> tokens_of(const MarkedText& text);

  BitextFormat format_;
  TokenSplitter splitter_;
};

}  // namespace interlin::aligner
