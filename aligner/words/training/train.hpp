#pragma once

#include <string>
#include <vector>

#include "aligner/corpus/corpus.hpp"
#include "aligner/words/model/model.hpp"
#include "interlin/aligner/model.hpp"

namespace interlin::aligner {

struct TrainingSettings {
  Variant variant = Variant::best;

  /// Pairs of tokens that are known to be translations. Each counts as a few links.
  std::vector<BySide<std::string>> seeds = {};
  /// Pairs that a person has linked.
  std::vector<Correction> corrections = {};

  /// A file that is rewritten after every pass. If it exists, training resumes from it and gives
  /// the same model as an unbroken run. The caller removes it once the results are safe.
  std::string checkpoint = {};

  /// Measure what `score_pair` needs.
  bool calibrates_scores = true;
  /// Take `coarse_schedule`.
  bool is_coarse = false;

  /// Its own encoder, if it has one, gives the model its `encoder_factors`.
  EncoderOptions encoder = {};
};

/// Trains a model on a corpus. Throws Error if no pair of it has two sides.
Model train_model(const Corpus& corpus, const TrainingSettings& options = {},
                  const Execution& execution = {});

/// Trains `earlier` further, as if its own text had been added to the corpus. The corpus must have
/// been read with its text settings; its variant holds, whatever the options say.
Model continue_training(Model earlier, const Corpus& corpus, const TrainingSettings& options = {},
                        const Execution& execution = {});

}  // namespace interlin::aligner
