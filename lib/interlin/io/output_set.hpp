#pragma once

#include <memory>
#include <string>
#include <vector>

#include "interlin/io/output_file.hpp"

namespace interlin::io {

/// The files that one call writes. They appear together, and none is an input or another of them.
class OutputSet {
 public:
  /// Empty paths are ignored.
  explicit OutputSet(std::vector<std::string> inputs) : inputs_(std::move(inputs)) {}

  const std::vector<std::string>& inputs() const { return inputs_; }

  /// Valid while the set lives.
  OutputFile& open(const std::string& path);
  /// Checks a path that the call writes by other means.
  void reserve(const std::string& path);
  void commit();

 private:
  std::vector<std::string> inputs_;
  std::vector<std::string> paths_;
  std::vector<std::unique_ptr<OutputFile>> files_;
};

}  // namespace interlin::io
