#include "aligner/formats/languages.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>
#include <unicode/locid.h>
#include <unicode/uloc.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>

#include "interlin/text/breaker.hpp"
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

std::string name_in(const icu::Locale& language, const icu::Locale& reader) {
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
    return std::array{name_in(locale, icu::Locale::getEnglish()), name_in(locale, locale)};
  });
  return look_up(names, word);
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

LanguageChoice::LanguageChoice(std::string_view source, std::string_view target)
    : source_{canonical_tag(source), !source.empty()},
      target_{canonical_tag(target), !target.empty()} {}

void LanguageChoice::suggest_source(std::string_view tag) {
  if (!source_.tag.empty() || tag.empty() || tag.starts_with('*')) return;
  const bool is_target = is_same_language(canonical_tag(tag), target_.tag);
  if (!is_target) source_ = {.tag = canonical_tag(tag), .declared = true};
}

LanguageChoice::Sides LanguageChoice::choose(std::span<const std::string> tags) {
  offered_.insert(tags.begin(), tags.end());
  adopt(source_, target_, tags);
  adopt(target_, source_, tags);
  const Sides sides{find(source_, target_, tags), find(target_, source_, tags)};

  const auto is_third = [&](const std::string& tag) {
    return !is_same_language(tag, source_.tag) && !is_same_language(tag, target_.tag);
  };
  if (!(source_.given && target_.given) && std::ranges::any_of(tags, is_third)) {
    // With the target given, the source that the file itself names settles the matter.
    ambiguous_ = ambiguous_ || !target_.given || !source_.declared;
  }
  return sides;
}

std::string LanguageChoice::advice() const {
  std::vector<std::string> tags(offered_.size());
  std::ranges::transform(offered_, tags.begin(), conventional_tag);
  return fmt::format("choose with {} and {} from: {}", setting("source"), setting("target"),
                     fmt::join(tags, ", "));
}

const Language& LanguageChoice::meaning_of(const std::string& tag) {
  return meanings_.try_emplace(tag, tag).first->second;
}

/// A region that the user names excludes other regions. Two scripts never mix.
bool LanguageChoice::may_stand_for(Wanted& wanted, const std::string& tag) {
  const Language& asked = meaning_of(wanted.tag);
  const Language& offer = meaning_of(tag);
  if (offer.code != asked.code) return false;
  if (wanted.given && !asked.is_bare) {
    return offer.script == asked.script &&
           (asked.region.empty() || offer.region.empty() || offer.region == asked.region);
  }
  if (wanted.script.empty()) wanted.script = offer.script;
  // A bare tag that the user gives, and that the file has too, means just that tag.
  const bool is_settled =
      wanted.given && offered_.contains(wanted.tag) && wanted.script == asked.script;
  ambiguous_ = ambiguous_ || (offer.script != wanted.script && !is_settled);
  return offer.script == wanted.script || !is_settled;
}

/// Gives a side that has no language yet the first one that the other side does not take.
void LanguageChoice::adopt(Wanted& wanted, const Wanted& other, std::span<const std::string> tags) {
  if (!wanted.tag.empty()) return;
  auto found = std::ranges::find_if(
      tags, [&](const std::string& tag) { return !is_same_language(tag, other.tag); });
  if (found == tags.end() && std::ranges::count(tags, other.tag) > 0) {
    found = std::ranges::find_if(tags, [&](const std::string& tag) { return tag != other.tag; });
  }
  if (found != tags.end()) wanted.tag = *found;
}

std::optional<std::size_t> LanguageChoice::find(Wanted& wanted, const Wanted& other,
                                                std::span<const std::string> tags) {
  const auto is_close = [&](const std::string& tag) {
    return tag != other.tag && may_stand_for(wanted, tag);
  };
  const auto close = std::ranges::find_if(tags, is_close);
  auto found = std::ranges::find(tags, wanted.tag);
  if (std::any_of(close, tags.end(),
                  [&](const auto& tag) { return is_close(tag) && tag != *close; })) {
    wanted.exact = true;
    ambiguous_ = ambiguous_ || !(wanted.given || wanted.declared) || found == tags.end();
  }
  if (found == tags.end() && !wanted.exact) found = close;
  if (found == tags.end()) return {};
  wanted.found = true;
  return found - tags.begin();
}

}  // namespace interlin::aligner
