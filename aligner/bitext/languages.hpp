#pragma once

#include <string>
#include <string_view>

#include "interlin/aligner/side.hpp"
#include "interlin/error.hpp"

namespace interlin::aligner {

inline constexpr std::string_view undetermined_language = "und";

/// False for an empty tag, an undetermined one and a private one.
inline bool names_a_language(std::string_view tag) {
  return !tag.empty() && tag != undetermined_language && !tag.starts_with("x-");
}

/// A language tag in lower case and with hyphens: "pt-br" for "pt_BR".
std::string canonical_tag(std::string_view tag);
/// A tag as it is written for others: "pt-BR", "zh-Hans".
std::string conventional_tag(std::string_view tag);

/// The same, but a language that is given by its name gets its code: "en" for "English".
std::string tag_for_files(std::string_view language);

/// What a tag means. Old and three-letter codes are brought up to date: "in" and "IND" are "id".
struct Language {
  explicit Language(std::string_view tag);

  std::string code;
  /// As the tag says or implies: "zh-TW" is written in "Hant".
  std::string script;
  /// Only as the tag says.
  std::string region;
  bool is_bare = true;
};

/// A file does not hold the languages that were asked for.
struct OtherLanguages : Error {
  using Error::Error;
};

/// The language that a word in folded case is a code for ("fr", "fra"), or else empty.
std::string language_coded(const std::string& word);
/// The language that a word in folded case names in English or in itself, or else empty.
std::string language_named(const std::string& word);
/// The same, but also in the languages that spreadsheets are most often headed in.
std::string language_named_abroad(const std::string& word);

/// Whether two codes may stand for one language, as "no" and "nb" do.
bool are_akin(const std::string& first, const std::string& second);

/// Whether `subtag` is a region where the language is at home ("BR" for "pt"), or a script of it.
bool is_region_or_script(const std::string& language, const std::string& subtag);
/// Whether most of the letters of `text` are of the script of the language with this tag.
bool could_be_written_in(std::string_view tag, std::string_view text);

}  // namespace interlin::aligner
