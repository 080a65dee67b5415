#include "interlin/io/file_name.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/system/system.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::io {
namespace {

/// What may be written under an extension.
enum Use { any_text, own_format, nothing };

struct FileFormat {
  /// As the options that name a format have it.
  std::string_view name;
  std::string_view extensions;
  Use use = own_format;
};

constexpr std::array<FileFormat, 27> file_formats{
    {{"text", "txt text", any_text},
     {"tsv", "tsv tab"},
     {"csv", "csv"},
     {"xlsx", "xlsx"},
     {"xlsx", "xlsm", nothing},
     {"json", "json"},
     {"jsonl", "jsonl"},
     {"tmx", "tmx"},
     {"tbx", "tbx"},
     {"xliff", "xlf xliff"},
     {"xliff", "sdlxliff mqxliff", nothing},
     {"po", "po"},
     {"mo", "mo gmo"},
     {"conllu", "conllu conll conllup"},
     {"vertical", "vert vrt", any_text},
     {"word-tag", "pos", any_text},
     {"markdown", "md markdown", any_text},
     {"subtitles", "srt vtt", any_text},
     {"html", "html htm xhtml"},
     {"tei", "tei xml"},
     {"docx", "docx"},
     {"odt", "odt"},
     {"usfm", "usfm sfm", any_text},
     {"epub", "epub"},
     {"markup", "rst adoc asciidoc tex org mdx textile ass ssa", any_text},
     {"office", "doc rtf pages pptx odp fodt"},
     {"", "ods pdf png svg xls zip"}}};

/// An extension that is not listed, or has no name there, is its own format's name.
FileFormat format_with(std::string_view extension) {
  for (const FileFormat& format : file_formats) {
    if (text::is_among(extension, format.extensions))
      return {format.name.empty() ? extension : format.name, extension, format.use};
  }
  return {extension, extension, any_text};
}

std::string last_extension(const std::filesystem::path& path) {
  const std::string extension = path.extension().string();
  return extension.empty() ? extension : text::fold_case(extension.substr(1));
}

}  // namespace

Compression compression_of(std::string_view path) {
  const std::string extension = last_extension(path);
  if (extension == "gz") return Compression::gzip;
  if (extension == "bz2") return Compression::bzip2;
  if (extension == "xz") return Compression::xz;
  if (extension == "zst") return Compression::zstd;
  return Compression::none;
}

std::string format_extension(std::string_view path) {
  const std::filesystem::path file(path);
  return last_extension(compression_of(path) == Compression::none ? file : file.stem());
}

std::string format_named_by(std::string_view path) {
  const std::string extension = format_extension(path);
  return std::string(format_with(extension).name);
}

void require_extension(std::string_view path, std::initializer_list<std::string_view> written,
                       std::string_view what, std::string_view advice) {
  const std::string extension = format_extension(path);
  const FileFormat format = format_with(extension);
  if (format.use == any_text || std::ranges::count(written, extension) > 0 ||
      (format.use == own_format && std::ranges::count(written, format.name) > 0))
    return;
  throw UsageError(
      fmt::format("{}: {} cannot be written as .{}; {}", path, what, extension, advice));
}

void require_readable(const std::string& path) {
  if (path.empty() || path == standard_stream || system::may_read(path)) return;
  throw Error(fmt::format("{}: cannot read: {}", path, std::generic_category().message(errno)));
}

std::string lasting_path(const std::string& path) {
  std::error_code ignored;
  return path == standard_stream ? "" : std::filesystem::absolute(path, ignored).string();
}

std::vector<std::string> lasting_paths(std::vector<std::string> paths) {
  std::ranges::transform(paths, paths.begin(), lasting_path);
  return paths;
}

std::string output_name(std::string_view path) {
  return path == standard_stream ? "standard output" : std::string(path);
}

std::string input_name(std::string_view path) {
  return path == standard_stream ? "standard input" : std::string(path);
}

}  // namespace interlin::io
