#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace interlin::document {

/// `subtitles` is SRT or WebVTT.
enum class Format { text, markdown, html, docx, odt, tei, subtitles };

inline const std::vector<std::pair<std::string_view, Format>> format_names = {
    {"text", Format::text},          {"markdown", Format::markdown}, {"html", Format::html},
    {"docx", Format::docx},          {"odt", Format::odt},           {"tei", Format::tei},
    {"subtitles", Format::subtitles}};

}  // namespace interlin::document
