#include "interlin/text/breaker.hpp"

#include <string>

#include <unicode/brkiter.h>
#include <unicode/bytestream.h>
#include <unicode/edits.h>
#include <unicode/normalizer2.h>
#include <unicode/utext.h>

#include "interlin/text/icu_status.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::text {
namespace {

/// Gives `text` in NFC, which is how ICU's dictionaries spell their words. `edits` maps it back.
std::string compose(std::string_view text, icu::Edits& edits) {
  std::string composed;
  icu::StringByteSink<std::string> sink(&composed);
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
  require_success(status);
  nfc->normalizeUTF8(0, text, sink, &edits, status);
  require_success(status);
  return composed;
}

}  // namespace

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
  const std::string& composed = iterator_->composed = compose(text, edits);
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

void split_at_blanks(std::string_view text, std::vector<std::string_view>& tokens) {
  tokens.clear();
  std::size_t start = 0;
  for (std::size_t end = 0; end <= text.size(); ++end) {
    if (end < text.size() && text[end] != ' ' && text[end] != '\t') continue;
    if (end > start) tokens.emplace_back(text.data() + start, end - start);
    start = end + 1;
  }
}

std::string_view trim(std::string_view text) {
  const auto is_blank = [](std::string_view character) {
    std::size_t offset = 0;
    return !character.empty() && is_space(next_character(character, offset));
  };
  while (is_blank(text)) text.remove_prefix(first_characters(text, 1).size());
  while (is_blank(last_characters(text, 1))) text.remove_suffix(last_characters(text, 1).size());
  return text;
}

}  // namespace interlin::text
