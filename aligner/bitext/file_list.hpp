#pragma once

#include <memory>
#include <string>
#include <vector>

#include "aligner/bitext/formats.hpp"

// Any number of files and folders, of the formats that hold records, as one bitext.

namespace interlin::aligner {

/// The files that `paths` name, with those of a record format under each folder, in name order and
/// each once. Throws Error for a folder that has none.
std::vector<std::string> list_files(const std::vector<std::string>& paths);

/// Reads the files in turn, and holds them to one pair of languages. Unless `files` name just one
/// file, each id starts with its file's path within the folder that was given.
std::unique_ptr<RecordReader> open_file_list(const BitextFiles& files);

}  // namespace interlin::aligner
