#pragma once

#include <string>
#include <string_view>

#include <unicode/edits.h>

namespace interlin::text {

/// Unicode's normal forms. `folded_nfkd` is also without case and invisible characters.
enum class NormalForm { nfc, nfd, nfkd, folded_nfkd };

/// `edits`, if given, map the result back to `text`.
std::string in_form(NormalForm form, std::string_view text, icu::Edits* edits = nullptr);

}  // namespace interlin::text
