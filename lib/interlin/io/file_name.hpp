#pragma once

#include <string>
#include <string_view>

namespace interlin::io {

/// The path that stands for standard input or standard output.
inline constexpr std::string_view standard_stream = "-";

enum class Compression { none, gzip, bzip2, xz, zstd };

/// The compression that a path's last extension names, in either letter case.
Compression compression_of(std::string_view path);

/// The extension that tells a file's format, in lower case: "tmx" for "Memory.TMX.gz".
std::string format_extension(std::string_view path);

/// What messages call an input.
std::string input_name(std::string_view path);

}  // namespace interlin::io
