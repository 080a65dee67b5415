#include "aligner/formats/languages.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <unicode/locid.h>
#include <unicode/uloc.h>
#include <unicode/unistr.h>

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

std::string language_of(std::string_view tag) {
  std::string language = canonical_tag(tag);
  language.erase(std::min(language.find('-'), language.size()));
  if (language.size() != 3) return language;
  const std::string shorter = language_coded(language);
  return shorter.empty() ? language : shorter;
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

LanguageChoice::LanguageChoice(std::string_view source, std::string_view target)
    : source_{canonical_tag(source), !source.empty()},
      target_{canonical_tag(target), !target.empty()} {}

void LanguageChoice::suggest_source(std::string_view tag) {
  const bool is_target = language_of(tag) == language_of(target_.tag);
  if (!source_.tag.empty() || tag.empty() || is_target || tag.starts_with('*')) return;
  source_ = {.tag = canonical_tag(tag), .declared = true};
}

LanguageChoice::Sides LanguageChoice::choose(std::span<const std::string> tags) {
  offered_.insert(tags.begin(), tags.end());
  adopt(source_, target_, tags);
  adopt(target_, source_, tags);
  const Sides sides{find(source_, target_, tags), find(target_, source_, tags)};

  const auto is_third = [&](const std::string& tag) {
    const std::string language = language_of(tag);
    return language != language_of(source_.tag) && language != language_of(target_.tag);
  };
  if (!(source_.given && target_.given) && std::ranges::any_of(tags, is_third)) {
    // With the target given, the source that the file itself names settles the matter.
    ambiguous_ = ambiguous_ || !target_.given || !source_.declared;
  }
  return sides;
}

/// Gives a side that has no language yet the first one that the other side does not take.
void LanguageChoice::adopt(Wanted& wanted, const Wanted& other, std::span<const std::string> tags) {
  if (!wanted.tag.empty()) return;
  auto found = std::ranges::find_if(
      tags, [&](const std::string& tag) { return language_of(tag) != language_of(other.tag); });
  if (found == tags.end() && std::ranges::count(tags, other.tag) > 0) {
    found = std::ranges::find_if(tags, [&](const std::string& tag) { return tag != other.tag; });
  }
  if (found != tags.end()) wanted.tag = *found;
}

std::optional<std::size_t> LanguageChoice::find(Wanted& wanted, const Wanted& other,
                                                std::span<const std::string> tags) {
  const std::string language = language_of(wanted.tag);
  const auto is_close = [&](const std::string& tag) {
    return tag != other.tag && language_of(tag) == language;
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
