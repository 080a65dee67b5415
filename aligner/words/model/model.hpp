#pragma once

#include <string>

#include "aligner/corpus/text_settings.hpp"
#include "aligner/words/model/corrections.hpp"
#include "aligner/words/model/counts.hpp"
#include "aligner/words/model/encoder_factors.hpp"
#include "aligner/words/model/jumps.hpp"
#include "aligner/words/model/lexicon.hpp"
#include "aligner/words/model/score_calibration.hpp"
#include "aligner/words/model/spelling.hpp"
#include "aligner/words/model/word_list.hpp"
#include "interlin/classifier/weights.hpp"
#include "interlin/io/byte_source.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/io/sink.hpp"

namespace interlin::aligner {

/// What the classifier that learns from corrections decides for a cell.
inline classifier::Outcomes linked_or_not() { return classifier::Outcomes(2); }

/// A word-alignment model for both directions.
struct Model {
  // What training learns, and a file holds.
  Variant variant = Variant::best;
  TextSettings text;
  BySide<WordList> words;
  Spelling spelling;
  Counts counts;
  ScoreCalibration calibration;
  Corrections corrections;
  /// How the corrections differ from the model's own links; see decoding/cell_choices.hpp.
  classifier::Weights conventions{linked_or_not()};

  // What `estimate` derives from that.
  Lexicon lexicon;
  ClassAffinity affinity;
  BySide<JumpTable> jumps;

  /// Only during a call that has an encoder.
  EncoderFactors encoder_factors;

  const Parts& parts() const { return parts_of(variant); }

  /// The maximisation step.
  void estimate(const Execution& execution);

  /// The probability that the word on the `given` side translates as the other, from its counts.
  float probability(Side given, WordId source, WordId target) const;

  void save(io::ModelWriter& writer) const;
  void load(io::ModelReader& reader);
};

/// Passes the bytes of a model file to `sink`, such as an OutputFile's `write`.
void save_model(const Model& model, const io::Sink& sink);

/// Reads a model file, ready to apply. Throws Error for a damaged, foreign or newer one.
Model load_model(const std::string& path, const Execution& execution = {});
Model load_model(io::ByteSource& bytes, const std::string& name, const Execution& execution = {});

}  // namespace interlin::aligner
