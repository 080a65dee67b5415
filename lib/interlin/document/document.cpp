#include "interlin/document/document.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "interlin/document/foreign_format.hpp"
#include "interlin/document/markup/html_source.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/io/text_source.hpp"
#include "interlin/io/xml_parser.hpp"

namespace interlin::document {
namespace {

void require_within_limit(std::uintmax_t bytes, const std::string& name) {
  if (bytes <= most_document_bytes) return;
  throw Error(fmt::format("{}: is larger than the limit of {} MiB; split it", name,
                          most_document_bytes >> 20));
}

/// A source that refuses to give more than a document may have. If all of it is to be held, that is
/// spent of an allowance.
class Bounded : public io::ByteSource {
 public:
  Bounded(std::unique_ptr<io::ByteSource> source, std::string name, Allowance* allowance)
      : source_(std::move(source)), name_(std::move(name)), allowance_(allowance) {}

  std::size_t read(char* buffer, std::size_t size) override {
    const std::size_t count = source_->read(buffer, size);
    total_ += count;
    require_within_limit(total_, name_);
    if (allowance_ != nullptr) allowance_->spend(2 * count);
    return count;
  }

  io::Encoding encoding() const override { return source_->encoding(); }

 private:
  std::unique_ptr<io::ByteSource> source_;
  std::string name_;
  Allowance* allowance_;
  std::size_t total_ = 0;
};

std::string all_lines(std::unique_ptr<io::ByteSource> source, const std::string& name) {
  io::LineReader lines(std::move(source), name, {.split_long_lines = true});
  std::string text;
  for (std::string_view line; lines.next(line);) {
    if (text.empty() && line.starts_with("%PDF-"))
      throw Error(fmt::format("{}: is a PDF; pass {}", name, setting("input_format", "pdf")));
    text += line;
    if (!lines.line_continues()) text += '\n';
  }
  return text;
}

bool is_binary(Format format) {
  using enum Format;
  return format == docx || format == odt || format == epub || format == pdf;
}

std::unique_ptr<io::ByteSource> open(const std::string& path, Format format,
                                     const std::string& encoding) {
  if (is_binary(format)) return io::open_bytes(path);
  if (format == Format::tei) return io::open_xml(path, encoding);
  if (format == Format::html) return io::open_declared_text(path, encoding, declared_in_html);
  return io::open_text(path, encoding);
}

/// Empty if there is none that can be read. It is then reported in its own turn.
std::string subtitles_beside(const ReadOptions& options, Allowance& allowance) {
  const std::string& path = options.translation;
  std::error_code is_missing;
  if (!std::filesystem::is_regular_file(path, is_missing)) return {};
  try {
    return whole_text(path, options.encoding, &allowance);
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

std::string whole_text(const std::string& path, const std::string& encoding, Allowance* allowance) {
  const std::string name = io::input_name(path);
  return all_lines(std::make_unique<Bounded>(io::open_text(path, encoding), name, allowance), name);
}

Interval Paragraph::time_of(std::string_view part) const {
  const auto time_at = [&](std::size_t byte, std::size_t within) {
    const auto cue = std::ranges::upper_bound(cues, within, {}, &Cue::end_byte);
    const std::size_t first = cue == cues.begin() ? 0 : std::prev(cue)->end_byte;
    return cue->time.start +
           (cue->time.end - cue->time.start) * (byte - first) / (cue->end_byte - first);
  };
  const std::size_t begin = part.data() - text.data();
  return {time_at(begin, begin), time_at(begin + part.size(), begin + part.size() - 1)};
}

std::optional<Format> format_by_extension(std::string_view path) {
  return io::format_among(format_names, path);
}

std::string_view remedy_for(std::string_view path) {
  const std::string format = io::format_named_by(path);
  if (format == "markup")
    return "this format is not read; convert it to HTML or Markdown, as pandoc does";
  return format == "office" ? "this format is not read; save it as DOCX, with LibreOffice or pandoc"
                            : "";
}

Document read_document(const std::string& path, const ReadOptions& options) {
  const std::string name = io::input_name(path);
  if (!options.format && !remedy_for(path).empty()) {
    throw Error(fmt::format("{}: {}", name, remedy_for(path)));
  }
  std::error_code has_no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, has_no_size);
  if (!has_no_size) require_within_limit(size, name);
  const Format format = options.format.value_or(format_by_extension(path).value_or(Format::text));
  Allowance allowance = options.allowance;
  auto source = std::make_unique<Bounded>(open(path, format, options.encoding), name,
                                          format == Format::tei ? nullptr : &allowance);
  if (format == Format::tei) return read_tei(std::move(source), name, allowance);
  if (is_binary(format)) {
    const std::string bytes = io::read_all(*source);
    if (format == Format::pdf) return read_pdf(bytes, name, allowance);
    if (format == Format::epub) return read_epub(bytes, name, allowance);
    return (format == Format::docx ? read_docx : read_odt)(bytes, name, allowance);
  }

  const std::string text = all_lines(std::move(source), name);
  if (format == Format::markdown) return read_markdown(text, name, allowance);
  if (format == Format::html) return read_html(text, name, allowance);
  if (format == Format::usfm) return read_usfm(text, name, allowance);
  if (format == Format::subtitles) {
    const std::string translation = subtitles_beside(options, allowance);
    return read_subtitles(text, translation, name, allowance);
  }
  const ForeignFormat foreign = foreign_format(std::string_view(text).substr(0, text.find('\n')));
  if (options.format || foreign == ForeignFormat::none) return document_of_text(text, allowance);
  throw Error(fmt::format("{}: line 1: found {} in a file of plain text; name its format with {}",
                          name, name_of(foreign), setting("input_format")));
}

}  // namespace interlin::document
