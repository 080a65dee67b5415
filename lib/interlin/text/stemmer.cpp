#include "interlin/text/stemmer.hpp"

#ifdef INTERLIN_HAS_STEMMER

#include <new>

#include <libstemmer.h>

#include "interlin/text/strings.hpp"

namespace interlin::text {

Stemmer::Stemmer(const std::string& language)
    : stemmer_(sb_stemmer_new(language == "nb" ? "no" : language.c_str(), "UTF_8"),
               sb_stemmer_delete),
      only_inflects_(stemmer_ && is_among(language, "fi hu ne ta tr")) {}

std::string Stemmer::stem(std::string_view word) const {
  if (!stemmer_ || word.empty()) return {};
  const sb_symbol* stem =
      sb_stemmer_stem(stemmer_.get(), reinterpret_cast<const sb_symbol*>(word.data()),
                      static_cast<int>(word.size()));
  if (stem == nullptr) throw std::bad_alloc();
  return {stem, stem + sb_stemmer_length(stemmer_.get())};
}

}  // namespace interlin::text

#else

interlin::text::Stemmer::Stemmer(const std::string& /*language*/) {}
std::string interlin::text::Stemmer::stem(std::string_view /*word*/) const { return {}; }

#endif
