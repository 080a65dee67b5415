#include "interlin/io/file_name.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>
#include <system_error>

#include <unistd.h>

#include <fmt/core.h>

#include "interlin/error.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::io {
namespace {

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

void require_extension(std::string_view path, std::initializer_list<std::string_view> written,
                       std::string_view what, std::string_view advice) {
  static const std::set<std::string_view> formats = {
      "conllu", "csv", "docx",  "htm", "html", "json",     "jsonl", "mo",  "mqxliff",
      "ods",    "odt", "pdf",   "png", "po",   "sdlxliff", "svg",   "tbx", "tmx",
      "tsv",    "xlf", "xliff", "xls", "xlsx", "xml",      "zip"};
  const std::string extension = format_extension(path);
  if (!formats.contains(extension) || std::ranges::count(written, extension) > 0) return;
  throw UsageError(
      fmt::format("{}: {} cannot be written as .{}; {}", path, what, extension, advice));
}

void require_readable(const std::string& path) {
  if (path.empty() || path == standard_stream || ::access(path.c_str(), R_OK) == 0) return;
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

std::string input_name(std::string_view path) {
  return path == standard_stream ? "standard input" : std::string(path);
}

}  // namespace interlin::io
