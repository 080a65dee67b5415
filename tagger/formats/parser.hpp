#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "interlin/io/line_reader.hpp"
#include "interlin/tagger/sentence.hpp"

namespace interlin::tagger {

/// What a file is read for.
struct Purpose {
  /// Whether its tags, lemmas and features are read, and which column of CoNLL-U has the tags.
  bool wants_tags = false;
  Tagset tagset = Tagset::upos;
  /// Whether its lines are kept, to be written again with new tags.
  bool wants_layout = false;
};

/// Turns the lines of one format into sentences. It never waits for input, so its caller may
/// answer a pipe between any two lines.
class Parser {
 public:
  virtual ~Parser() = default;

  /// Takes the line that its reader gave last, and appends the sentences that are now complete.
  virtual void take(std::string_view line, std::vector<Sentence>& sentences) = 0;
  /// Appends what is left at the end of the file.
  virtual void finish(std::vector<Sentence>& sentences) = 0;
};

std::unique_ptr<Parser> conllu_parser(const io::LineReader& lines, const Purpose& purpose);
std::unique_ptr<Parser> vertical_parser(const io::LineReader& lines, const Purpose& purpose);
/// For lines of tokens, or of `word/TAG` items.
std::unique_ptr<Parser> token_line_parser(const io::LineReader& lines, const Purpose& purpose,
                                          bool is_slashed);

}  // namespace interlin::tagger
