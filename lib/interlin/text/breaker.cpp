#include "interlin/text/breaker.hpp"

#include <string>

#include <unicode/brkiter.h>
#include <unicode/utext.h>

#include "interlin/text/icu_status.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::text {

struct Breaker::Iterator {
  std::unique_ptr<icu::BreakIterator> breaks;
  std::string composed;
  icu::LocalUTextPointer text;
};

Breaker::Breaker(Unit unit) : iterator_(std::make_unique<Iterator>()) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale& root = icu::Locale::getRoot();
  iterator_->breaks.reset(unit == Unit::word
                              ? icu::BreakIterator::createWordInstance(root, status)
                              : icu::BreakIterator::createSentenceInstance(root, status));
  iterator_->text.adoptInstead(utext_openUTF8(nullptr, "", 0, &status));
  require_success(status);
}

Breaker::~Breaker() = default;
Breaker::Breaker(Breaker&& other) noexcept = default;
Breaker& Breaker::operator=(Breaker&& other) noexcept = default;

void Breaker::split(std::string_view text, std::vector<std::string_view>& pieces) {
  pieces.clear();
  icu::BreakIterator& breaks = *iterator_->breaks;
  icu::Edits edits;
  // ICU's dictionaries spell their words in NFC.
  const std::string& composed = iterator_->composed = in_form(NormalForm::nfc, text, &edits);
  UErrorCode status = U_ZERO_ERROR;
  breaks.setText(
      utext_openUTF8(iterator_->text.getAlias(), composed.data(), composed.size(), &status),
      status);
  require_success(status);
  icu::Edits::Iterator origins = edits.getFineIterator();
  for (std::int32_t start = 0, end = 0; breaks.next() != icu::BreakIterator::DONE; start = end) {
    end = origins.sourceIndexFromDestinationIndex(breaks.current(), status);
    const std::string_view piece = trim(text.substr(start, end - start));
    if (!piece.empty()) pieces.push_back(piece);
  }
}

}  // namespace interlin::text
