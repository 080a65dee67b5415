#pragma once

#include <span>
#include <vector>

#include "tagger/encoding/encoder_model.hpp"
#include "tagger/training/corpus.hpp"

namespace interlin::tagger {

struct EncoderExamples {
  const Inventory& inventory;
  /// As the corpus labels them, and the same with all gaps filled.
  std::span<const CodedSentence> labelled;
  std::span<const CodedSentence> completed;
  const Bundles& bundles;
  std::span<const std::vector<Analysis>> analysed;
};

/// `source` has its own encoder. Throws Error if that can take none of the words.
EncoderModel train_encoder_model(const EncoderSource& source, const EncoderExamples& examples,
                                 Progress& progress);

}  // namespace interlin::tagger
