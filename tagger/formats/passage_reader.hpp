#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interlin/document/document.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/segment/passages.hpp"
#include "interlin/tagger/formats.hpp"

namespace interlin::tagger {

/// The running text of one file. Plain text streams; a document is read whole, and counts as its
/// paragraphs with a blank line between them.
class PassageReader {
 public:
  PassageReader(const std::string& path, const InputOptions& options);

  /// Replaces `passages` with the next few thousand words' worth, or with fewer rather than wait
  /// for a pipe. Returns false at the end.
  bool next(std::vector<segment::Passage>& passages);

 private:
  bool take_more(std::vector<segment::Passage>& passages);

  bool checks_format_;
  segment::PassageCutter cutter_;
  std::optional<io::LineReader> lines_;
  document::Document document_;
  std::size_t next_paragraph_ = 0;
};

}  // namespace interlin::tagger
