#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/sink.hpp"

namespace interlin::io {

/// A result that appears whole, at `commit`, or not at all: until then an older file of that name
/// is untouched. It is compressed as its extension says. "-" is standard output, which like any
/// pipe or device is written as it comes. Every failure is an Error.
class OutputFile {
 public:
  /// Open it before the work starts, so that a wrong path is reported at once.
  /// It may not be one of the `inputs`, under whatever name.
  explicit OutputFile(const std::string& path, std::span<const std::string> inputs = {});
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(std::string_view bytes);
  /// Passes on what has been written, for a reader at the other end of a pipe.
  void flush();
  /// Writes everything out, so that `commit` has only the name left to give. A command with
  /// several outputs finishes them all before it commits the first.
  void finish();
  void commit();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Writes a whole OutputFile, from bytes or from what `write` gives its sink.
void write_file(const std::string& path, std::string_view bytes);
void write_file(const std::string& path, const std::function<void(const Sink&)>& write,
                std::span<const std::string> inputs = {});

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
