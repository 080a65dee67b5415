#include "interlin/text/normal_form.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include "interlin/text/icu_status.hpp"

namespace interlin::text {

std::string in_form(NormalForm form, std::string_view text, icu::Edits* edits) {
  using enum NormalForm;
  const char* data = form == folded_nfkd ? "nfkc_cf" : form == nfkd ? "nfkc" : "nfc";
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = icu::Normalizer2::getInstance(
      nullptr, data, form == nfc ? UNORM2_COMPOSE : UNORM2_DECOMPOSE, status);
  require_success(status);
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  normaliser->normalizeUTF8(0, text, sink, edits, status);
  require_success(status);
  return result;
}

}  // namespace interlin::text
