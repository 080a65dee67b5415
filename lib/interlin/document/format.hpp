#pragma once

#include "interlin/options/names.hpp"

namespace interlin::document {

/// `subtitles` is SRT or WebVTT.
enum class Format { text, markdown, html, docx, odt, tei, subtitles, epub, pdf, usfm };

inline const Names<Format> format_names = {{"text", Format::text},
                                           {"markdown", Format::markdown},
                                           {"html", Format::html},
                                           {"docx", Format::docx},
                                           {"odt", Format::odt},
                                           {"tei", Format::tei},
                                           {"subtitles", Format::subtitles},
                                           {"epub", Format::epub},
                                           {"pdf", Format::pdf},
                                           {"usfm", Format::usfm}};

}  // namespace interlin::document
