#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "aligner/engine/model/model.hpp"
#include "interlin/segment/tokeniser.hpp"

namespace interlin::aligner {

struct Gloss {
  std::string_view token;
  /// The token itself, for punctuation, a number or an unknown word.
  std::string translation;
  bool unknown = false;
};

/// Translates word by word, each word by the one it was linked to most in training.
class Glosser {
 public:
  /// The model must outlive the glosser. `from` is the side that the text will be in.
  explicit Glosser(const Model& model, Side from = Side::source);

  /// Valid while `text` lives.
  std::vector<Gloss> gloss(std::string_view text);

 private:
  /// `no_word` for a token that has no translation.
  WordId find(std::string_view token) const;
  std::string translate(std::string_view token, WordId word) const;

  const Model& model_;
  Side from_;
  std::vector<WordId> best_;
  segment::Tokeniser tokeniser_;
};

/// One line, with `*` before each unknown word.
std::string plain_gloss(const std::vector<Gloss>& glosses);
/// Two lines, with each translation under its token.
std::string interlinear_gloss(const std::vector<Gloss>& glosses);

}  // namespace interlin::aligner
