#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace interlin::io {

/// The path that stands for standard input or standard output.
inline constexpr std::string_view standard_stream = "-";

enum class Compression { none, gzip, bzip2, xz, zstd };

/// The compression that a path's last extension names, in either letter case.
Compression compression_of(std::string_view path);

/// The extension that tells a file's format, in lower case: "tmx" for "Memory.TMX.gz".
std::string format_extension(std::string_view path);

/// Throws UsageError if an output's extension names a well-known format that is not among the
/// `written` ones. The message says that `what` cannot be written so, and gives the `advice`.
void require_extension(std::string_view path, std::initializer_list<std::string_view> written,
                       std::string_view what, std::string_view advice);

/// Throws Error for a file that is missing or forbidden, without opening it, which would spoil a
/// pipe. An empty path passes.
void require_readable(const std::string& path);

/// A path that still names its file after the working directory has changed; empty for a stream.
std::string lasting_path(const std::string& path);
std::vector<std::string> lasting_paths(std::vector<std::string> paths);

/// What messages call an input.
std::string input_name(std::string_view path);

}  // namespace interlin::io
