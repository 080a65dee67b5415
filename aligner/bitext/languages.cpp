#include "aligner/bitext/languages.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>
#include <unicode/localematcher.h>
#include <unicode/locid.h>
#include <unicode/uloc.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Spellings = std::map<std::string, std::string>;

/// Spellings of the languages that ICU has a locale for, each with its code.
template <class Spell>
Spellings spell_languages(Spell spell) {
  Spellings spellings;
  for (std::int32_t index = 0; index < uloc_countAvailable(); ++index) {
    const icu::Locale locale(uloc_getAvailable(index));
    if (std::string_view(locale.getName()) != locale.getLanguage()) continue;
    for (const std::string& spelling : spell(locale)) spellings[spelling] = locale.getLanguage();
  }
  return spellings;
}

std::string name_as_read_by(const icu::Locale& language, const icu::Locale& reader) {
  icu::UnicodeString name;
  std::string bytes;
  return text::fold_case(language.getDisplayLanguage(reader, name).toUTF8String(bytes));
}

std::string look_up(const Spellings& spellings, const std::string& word) {
  const auto found = spellings.find(word);
  return found == spellings.end() ? "" : found->second;
}

}  // namespace

std::string canonical_tag(std::string_view tag) {
  std::string canonical = text::fold_case(text::trim(tag));
  std::ranges::replace(canonical, '_', '-');
  return canonical;
}

std::string conventional_tag(std::string_view tag) {
  UErrorCode status = U_ZERO_ERROR;
  const std::string canonical = canonical_tag(tag);
  const auto written =
      icu::Locale::forLanguageTag(canonical, status).toLanguageTag<std::string>(status);
  return canonical_tag(written) == canonical ? written : canonical;
}

std::string tag_for_files(std::string_view language) {
  const std::string code = language.size() > 3 ? language_named(canonical_tag(language)) : "";
  return code.empty() ? conventional_tag(language) : code;
}

Language::Language(std::string_view tag) : code(canonical_tag(tag)) {
  UErrorCode status = U_ZERO_ERROR;
  icu::Locale locale = icu::Locale::forLanguageTag(code, status);
  locale.canonicalize(status);
  if (U_FAILURE(status) != 0 || *locale.getLanguage() == '\0') return;
  is_bare = code.find('-') == std::string::npos;
  code = locale.getLanguage();
  region = locale.getCountry();
  locale.addLikelySubtags(status);
  script = locale.getScript();
}

std::string language_coded(const std::string& word) {
  static const Spellings codes = spell_languages([](const icu::Locale& locale) {
    return std::array<std::string, 2>{locale.getLanguage(), locale.getISO3Language()};
  });
  return word.empty() ? word : look_up(codes, word);
}

std::string language_named(const std::string& word) {
  static const Spellings names = spell_languages([](const icu::Locale& locale) {
    return std::array{name_as_read_by(locale, icu::Locale::getEnglish()),
                      name_as_read_by(locale, locale)};
  });
  return look_up(names, word);
}

std::string language_named_abroad(const std::string& word) {
  if (std::string code = language_named(word); !code.empty()) return code;
  static const Spellings names = [] {
    // Each of these in all the others.
    constexpr std::array codes{"ar", "bg", "ca", "cs", "da", "de", "el", "en", "es", "et",
                               "fa", "fi", "fr", "he", "hi", "hr", "hu", "id", "it", "ja",
                               "ko", "lt", "lv", "nl", "no", "pl", "pt", "ro", "ru", "sk",
                               "sl", "sr", "sv", "th", "tr", "uk", "vi", "zh"};
    Spellings spellings;
    for (const char* reader : codes) {
      for (const char* code : codes)
        spellings[name_as_read_by(icu::Locale(code), icu::Locale(reader))] = code;
    }
    return spellings;
  }();
  return look_up(names, word);
}

bool are_akin(const std::string& first, const std::string& second) {
  if (first == second) return true;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocaleMatcher matcher = icu::LocaleMatcher::Builder().build(status);
  const icu::Locale one(first.c_str());
  const icu::Locale other(second.c_str());
  return matcher.isMatch(one, other, status) != 0 && matcher.isMatch(other, one, status) != 0;
}

bool is_region_or_script(const std::string& language, const std::string& subtag) {
  if (!text::is_ascii(subtag)) return false;
  const std::string wanted = text::fold_case(subtag);
  for (std::int32_t index = 0; index < uloc_countAvailable(); ++index) {
    const icu::Locale locale(uloc_getAvailable(index));
    if (locale.getLanguage() != language || wanted.empty()) continue;
    if (text::fold_case(locale.getCountry()) == wanted ||
        text::fold_case(locale.getScript()) == wanted)
      return true;
  }
  return false;
}

bool could_be_written_in(std::string_view tag, std::string_view text) {
  std::array<UScriptCode, 8> scripts{};
  UErrorCode status = U_ZERO_ERROR;
  const std::int32_t count =
      uscript_getCode(Language(tag).code.c_str(), scripts.data(), scripts.size(), &status);
  if (U_FAILURE(status) != 0 || language_coded(Language(tag).code).empty()) return false;
  std::size_t letters = 0;
  std::size_t own = 0;
  for (const char32_t character : text::characters_of(text)) {
    if (!text::is_letter(character)) continue;
    // An ideograph is worth a few letters.
    const std::size_t worth = character >= U'\u3000' ? 3 : 1;
    letters += worth;
    own += worth * std::count(scripts.begin(), scripts.begin() + count,
                              uscript_getScript(character, &status));
  }
  return 2 * own > letters;
}

}  // namespace interlin::aligner
