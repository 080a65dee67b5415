#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "interlin/options/names.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {

/// How text is cut into tokens. The numbers are written to model files, and never change.
enum class Tokenisation : std::uint8_t { own = 0, words = 1 };
inline constexpr Tokenisation last_tokenisation = Tokenisation::words;

inline const Names<Tokenisation> tokenisation_names = {{"at spaces", Tokenisation::own},
                                                       {"into words", Tokenisation::words}};

/// How text becomes words. A model carries these, so that it is applied as it was trained.
struct TextSettings {
  Tokenisation tokenisation = Tokenisation::own;
  bool keep_case = false;

  /// The word that the model sees for a token.
  std::string word_of(std::string_view token) const {
    return keep_case ? text::normalise(token) : text::fold_case(token);
  }
};

}  // namespace interlin::aligner
