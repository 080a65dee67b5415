#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/options/names.hpp"

namespace interlin::io {

/// The path that stands for standard input or standard output.
inline constexpr std::string_view standard_stream = "-";

enum class Compression { none, gzip, bzip2, xz, zstd };

/// The compression that a path's last extension names, in either letter case.
Compression compression_of(std::string_view path);

/// The extension that tells a file's format, in lower case: "tmx" for "Memory.TMX.gz".
std::string format_extension(std::string_view path);

/// The name of the format that this extension stands for: "xliff" for "Job.xlf.gz".
std::string format_named_by(std::string_view path);

/// That format, if it is among the `names`.
template <class Format>
std::optional<Format> format_among(const Names<Format>& names, std::string_view path) {
  return value_named(format_named_by(path), names);
}

/// With its name: the format that is `stated`, or the one that the extension names, or the first.
template <class Format>
auto output_format(std::string_view path, std::optional<Format> stated,
                   const Names<Format>& names) {
  const Format format = stated.value_or(format_among(names, path).value_or(names.front().second));
  return std::pair(name_in(names, format), format);
}

/// Throws UsageError if an output's extension promises a format that is not among the `written`
/// formats or extensions. The message says that `what` cannot be written so, and gives the
/// `advice`.
void require_extension(std::string_view path, std::initializer_list<std::string_view> written,
                       std::string_view what, std::string_view advice);

/// Throws Error for a file that is missing or forbidden, without opening it, which would spoil a
/// pipe. An empty path passes.
void require_readable(const std::string& path);

/// A path that still names its file after the working directory has changed; empty for a stream.
std::string lasting_path(const std::string& path);
std::vector<std::string> lasting_paths(std::vector<std::string> paths);

/// What messages call an input, and an output.
std::string input_name(std::string_view path);
std::string output_name(std::string_view path);

}  // namespace interlin::io
