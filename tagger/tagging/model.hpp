#pragma once

#include <optional>

#include "interlin/io/model_file.hpp"
#include "interlin/io/sink.hpp"
#include "interlin/segment/conventions.hpp"
#include "interlin/tagger/sentence.hpp"
#include "tagger/encoding/encoder_model.hpp"
#include "tagger/model/clitics.hpp"
#include "tagger/model/counted_hmm.hpp"
#include "tagger/model/inventory.hpp"
#include "tagger/morphology/morphology.hpp"

namespace interlin::tagger {

inline constexpr io::ModelFormat model_format{io::ModelKind::tagger, 3};

/// Everything that training learns.
struct Model {
  Tagset tagset = Tagset::upos;
  /// Whether the tags are classes found without labels.
  bool is_induced = false;
  Inventory inventory;
  CountedHmm hmm;
  /// Untrained in a plain counted model.
  classifier::Weights reweighting;
  segment::Conventions conventions;
  Morphology morphology = {};
  Clitics clitics = {};
  std::optional<EncoderModel> encoder = {};

  /// Takes the spelling of addresses and of rare or long numbers out of it, so that it can be
  /// handed on. Such words are then tagged by their shape, as unknown ones are.
  void forget_personal_words();

  /// Passes the bytes of a model file to `sink`, piece by piece.
  void write(const io::Sink& sink) const;
  static Model load(io::ModelReader& reader);

 private:
  void save(io::ModelWriter& writer) const;
};

}  // namespace interlin::tagger
