#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "interlin/io/zip_archive.hpp"

namespace interlin::io {

/// A link from one part of a DOCX or XLSX file to another.
struct Relationship {
  /// The last step of its type: "worksheet".
  std::string kind;
  std::string part;
};

/// By their ids. An empty `part` is the whole package, and `name` is what errors call it.
std::map<std::string, Relationship> relationships_of(const std::filesystem::path& part,
                                                     const ZipArchive& archive,
                                                     const std::string& name);

}  // namespace interlin::io
