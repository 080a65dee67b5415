#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "interlin/document/document.hpp"
#include "interlin/io/byte_source.hpp"

// One reader for each format, which `read_document` chooses among. `name` is what errors call the
// file, and `text` is valid UTF-8 whose lines end in LF.

namespace interlin::document {

/// The `text` of a file that declares no encoding.
std::string whole_text(const std::string& path, const std::string& encoding,
                       Allowance* allowance = nullptr);

Document read_markdown(std::string_view text, const std::string& name, Allowance allowance);
Document read_html(std::string_view text, const std::string& name, Allowance allowance);
/// `translation` is the text of the same film's subtitles in another language, or empty.
Document read_subtitles(std::string_view text, std::string_view translation,
                        const std::string& name, Allowance allowance);
Document read_usfm(std::string_view text, const std::string& name, Allowance allowance);
Document read_tei(std::unique_ptr<io::ByteSource> text, const std::string& name,
                  Allowance allowance);
Document read_docx(std::string_view bytes, const std::string& name, Allowance allowance);
Document read_odt(std::string_view bytes, const std::string& name, Allowance allowance);
Document read_epub(std::string_view bytes, const std::string& name, Allowance allowance);
Document read_pdf(std::string_view bytes, const std::string& name, Allowance allowance);

}  // namespace interlin::document
