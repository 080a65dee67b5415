#include "tagger/morphology/casing.hpp"

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::tagger {

std::string with_casing(const std::string& lemma, classifier::Label casing, std::string_view form) {
  if (casing == small) return lemma;
  if (casing == capitalised) return text::capitalise(lemma);
  const std::string lowered = text::lower_case(form);
  const std::size_t shared = text::shared_prefix(lemma, lowered);
  return std::string(
             text::first_characters(form, text::count_characters(lemma.substr(0, shared)))) +
         lemma.substr(shared);
}

}  // namespace interlin::tagger
