#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "aligner/words/model/model.hpp"
#include "interlin/aligner/gloss.hpp"
#include "interlin/segment/tokeniser.hpp"

namespace interlin::aligner {

/// Translates word by word, each word by the one it was linked to most in training.
class WordTranslator {
 public:
  /// The model must outlive it. `from` is the side that the text will be in.
  explicit WordTranslator(const Model& model, Side from = Side::source);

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
