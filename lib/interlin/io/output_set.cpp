#include "interlin/io/output_set.hpp"

namespace interlin::io {

OutputFile& OutputSet::open(const std::string& path) {
  reserve(path);
  return *files_.emplace_back(std::make_unique<OutputFile>(path));
}

void OutputSet::reserve(const std::string& path) {
  paths_.push_back(path);
  require_distinct(paths_, inputs_);
}

void OutputSet::commit() {
  for (const auto& file : files_) file->finish();
  for (const auto& file : files_) file->commit();
}

}  // namespace interlin::io
