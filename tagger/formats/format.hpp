#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "interlin/document/format.hpp"
#include "interlin/execution/progress.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/tagger/formats.hpp"

// Which format a file has.

namespace interlin::tagger {

/// The format in which a file is read when it is not read for its tags.
Format untagged_format(const std::string& path, const InputOptions& options);

/// None unless the format holds running text.
std::optional<document::Format> document_format(Format format);

/// For a file whose `format` was not stated: throws BadLine if the line just read shows another.
void refuse_other_formats(const io::LineReader& lines, std::string_view line, Format format);

struct InputFile {
  std::string path;
  InputOptions options;
  bool is_in_folder = false;
};

/// The paths, with each folder replaced by its files of a known format, or by all of them if the
/// format is stated. There, plain text is stated only for files whose extension names no other
/// format. Notes those that it passes over. Throws Error for a folder that has none.
std::vector<InputFile> files_of(std::span<const std::string> paths, const InputOptions& options,
                                Progress& progress);

}  // namespace interlin::tagger
