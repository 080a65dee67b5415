#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/aligner/model.hpp"

namespace interlin::aligner {

struct Gloss {
  std::string token;
  /// The token itself, for punctuation, a number or an unknown word.
  std::string translation;
  bool unknown = false;
};

/// Translates word by word, each word by the one it was linked to most. Copies share their tables,
/// and many threads may use one.
class Glosser {
 public:
  /// With `reverse`, the text is in the model's target language.
  explicit Glosser(const Aligner& aligner, bool reverse = false);

  const Aligner& aligner() const;
  std::vector<Gloss> gloss(std::string_view text) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

struct GlossOptions {
  std::string encoding = {};
  /// Write each line with its gloss under it.
  bool interlinear = false;
};

inline OptionTable table_of(GlossOptions& options) {
  return {
      option::flag("interlinear", options.interlinear, "write each line with its gloss under it"),
      option::encoding(options.encoding)};
}

/// Glosses a file line by line, with `*` before each unknown word.
void write_glosses(const Glosser& glosser, const std::string& input, const std::string& output,
                   const GlossOptions& options = {}, const Execution& execution = {});

}  // namespace interlin::aligner
