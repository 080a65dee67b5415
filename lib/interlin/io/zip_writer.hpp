#pragma once

#include <deque>
#include <memory>
#include <string>

#include "interlin/io/descriptor.hpp"
#include "interlin/io/sink.hpp"

struct zip;         // NOLINT(readability-identifier-naming): libzip's name.
struct zip_source;  // NOLINT(readability-identifier-naming)

namespace interlin::io {

/// Makes a ZIP archive by way of a temporary file. The same files give the same bytes, on any day.
class ZipWriter {
 public:
  ZipWriter();

  void add(const char* name, std::string content);
  /// The file at `path` is read by `finish`.
  void add_file(const char* name, const std::string& path);
  void finish(const Sink& sink);

 private:
  void add_source(const char* name, zip_source* source);
  [[noreturn]] void fail() const;

  TemporaryFile file_;
  std::deque<std::string> contents_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace interlin::io
