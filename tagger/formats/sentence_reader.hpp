#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interlin/io/line_reader.hpp"
#include "interlin/tagger/formats.hpp"
#include "tagger/formats/parser.hpp"

namespace interlin::tagger {

/// The sentences of one file, in a format of tokens. A sentence may have no words: it then stands
/// for blank lines or comments.
class SentenceReader {
 public:
  SentenceReader(const std::string& path, const InputOptions& options, const Purpose& purpose);
  SentenceReader(io::LineReader lines, Format format, const Purpose& purpose);

  /// Replaces `sentences` with the next few thousand words' worth, or with fewer rather than wait
  /// for a pipe. Returns false at the end. Throws BadLine.
  bool next(std::vector<Sentence>& sentences);

  /// Calls `visit` with every sentence that has words, as soon as its last line is read.
  void for_each(const std::function<void(const Sentence&)>& visit);

  const io::LineReader& lines() const { return lines_; }

 private:
  bool take_line(std::vector<Sentence>& sentences);
  void start_parser(Format format);

  bool checks_format_ = false;
  Purpose purpose_;
  std::optional<Format> format_;
  io::LineReader lines_;
  std::unique_ptr<Parser> parser_;
  bool at_end_ = false;
};

/// Calls `visit` with each sentence of a tagged file, and names the line in any Error that it
/// throws. Throws Error if the file has no tags.
void read_tagged(const std::string& path, const InputOptions& options, Tagset tagset,
                 const std::function<void(const Sentence&)>& visit);

}  // namespace interlin::tagger
