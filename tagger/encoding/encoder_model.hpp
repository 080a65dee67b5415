#pragma once

#include <memory>
#include <string>
#include <vector>

#include "interlin/classifier/probe.hpp"
#include "interlin/execution/encoder_source.hpp"
#include "tagger/model/bundles.hpp"

namespace interlin::tagger {

/// What a pretrained encoder's vectors say of tags and features.
struct EncoderModel {
  /// Empty for one that had none.
  std::string name;
  /// The encoder is known by its vector for one word.
  std::string landmark;
  std::vector<float> landmark_vector;
  /// It has a column for each tag, and then one for each part of the bundles.
  classifier::Probe probe;
  /// How far the probe is heeded, from 0 to 1.
  float say = 1;

  /// Opens `source`, or if that is empty, the encoder that training named. Throws Error unless it
  /// gives the vectors that training saw.
  std::shared_ptr<Encoder> open(EncoderSource source, const Execution& execution) const;

  void save(io::ModelWriter& writer) const;
  static EncoderModel load(io::ModelReader& reader, const TagList& tags, const Bundles& bundles);
};

/// At length 1, or empty if the encoder has none.
std::vector<float> vector_alone(Encoder& encoder, const std::string& word);

}  // namespace interlin::tagger
