#include "interlin/text/breaker.hpp"

#include <algorithm>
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

std::string_view trim_start(std::string_view text) {
  while (is_space(first_character(text))) text.remove_prefix(first_characters(text, 1).size());
  return text;
}

std::string_view trim(std::string_view text) {
  text = trim_start(text);
  while (is_space(last_character(text))) text.remove_suffix(last_characters(text, 1).size());
  return text;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

bool is_among(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word); at != list.npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

bool needs_space(std::string_view left, std::string_view right) {
  // Chinese shares its quotation marks with other scripts, so what they enclose decides.
  const auto is_shared = [](char32_t mark) { return mark >= U'—' && mark <= U'…'; };
  for (int skipped = 0; skipped < 4; ++skipped) {
    if (is_shared(last_character(left))) left.remove_suffix(last_characters(left, 1).size());
    if (is_shared(first_character(right))) right.remove_prefix(first_characters(right, 1).size());
  }
  const char32_t last = last_character(left);
  return !is_unspaced(last) || (!is_unspaced(first_character(right)) && is_letter(last));
}

bool ends_in_stop(std::string_view text) {
  for (char32_t last = last_character(text);
       is_closing(last) || is_quotation_mark(last) || is_space(last); last = last_character(text)) {
    text.remove_suffix(last_characters(text, 1).size());
  }
  return ends_sentence(last_character(text)) || last_character(text) == U'…';
}

}  // namespace interlin::text
