#include "interlin/io/file_name.hpp"

#include <filesystem>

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

std::string input_name(std::string_view path) {
  return path == standard_stream ? "standard input" : std::string(path);
}

}  // namespace interlin::io
