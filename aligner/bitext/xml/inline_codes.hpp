#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/bitext/segment.hpp"
#include "interlin/aligner/bitext.hpp"

// The inline codes of TMX and XLIFF. A segment's text holds each as its XML, so that it can travel
// through any format and become a code again.

namespace interlin::aligner {

/// The type of a placeholder that holds, as its text, a code that its own format does not have.
inline constexpr std::string_view foreign_code_type = "x-interlin";

/// Whether all that an element holds belongs to its code. Any other holds text between two codes.
bool holds_code(std::string_view element);
Code::Kind kind_of_code(std::string_view element);

/// The codes in a text that is known to hold them as XML.
std::vector<Code> find_inline_codes(std::string_view text);

/// Whether `find_inline_codes` gives just these, and is not misled by text that looks like one.
bool shows_its_codes(std::string_view text, std::span<const Code> codes);
/// For text that does not: `<` and `&` outside its codes become entities, and the same back again.
std::string escape_around_codes(std::string_view text, std::span<const Code> codes);
void unescape_around_codes(std::string& text, std::vector<Code>& codes);

/// The text as the content of a segment of TMX 1.4 or XLIFF 1.2, always well formed.
std::string as_xml(std::string_view text, std::span<const Code> codes, BitextFormat format);

}  // namespace interlin::aligner
