#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "interlin/aligner/model.hpp"

// Carrying a source's markup or labels onto its translation.

namespace interlin::aligner {

struct MarkedTarget {
  /// The target's own bytes, and among them each of the source's tags once, nested as it was there.
  std::string text;
  /// The tags that found no sure place. Of a pair, the first stands for both.
  std::vector<std::string> doubtful = {};
};

/// For lines or pairs whose sources hold HTML or XML tags.
std::vector<MarkedTarget> transfer(const Bitext& bitext, const ModelSource& model = {},
                                   const Execution& execution = {});

/// From `start` up to `end`, in characters.
struct LabelledSpan {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string label = {};
  /// In a result: whether it found a sure place. If it found none at all, it is empty.
  bool is_sure = true;
};

/// The target's span for each of the source's, which may overlap.
std::vector<LabelledSpan> transfer_spans(const Aligner& aligner, const TextPair& pair,
                                         std::vector<LabelledSpan> spans,
                                         const Execution& execution = {});

/// Lines give a marked target on each line. TMX, XLIFF and JSON lines come back in their own
/// format, with nothing else changed. Each tag that found no sure place is noted.
void write_transfer(const Bitext& bitext, const std::string& path, const ModelSource& model = {},
                    const Execution& execution = {});

}  // namespace interlin::aligner
