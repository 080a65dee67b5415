#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/segment/segmenter.hpp"

namespace interlin::segment {

/// Cuts a text of any length into sentences as it arrives, in bounded memory. A blank line ends a
/// paragraph, and other line ends count as spaces.
class TextCutter {
 public:
  TextCutter(const Conventions& conventions, bool sentence_per_line)
      : segmenter_(conventions), sentence_per_line_(sentence_per_line) {}

  /// Takes a line without its end, or a piece of one that the next call continues, and appends the
  /// sentences that are now complete. A line end counts as one character.
  void take(std::string_view line, bool continues, std::vector<Sentence>& sentences);

  /// Appends the sentences of the unfinished paragraph.
  void finish(std::vector<Sentence>& sentences);

 private:
  void cut(std::string_view sequel, std::vector<Sentence>& sentences);

  Segmenter segmenter_;
  bool sentence_per_line_;
  std::string pending_;
  std::size_t offset_ = 0;  // The characters before `pending_`.
  bool starts_paragraph_ = true;
  bool is_mid_line_ = false;
};

/// The sentences of a whole text. Offsets count every character of it.
std::vector<Sentence> cut_text(std::string_view text, const Conventions& conventions,
                               bool sentence_per_line);

}  // namespace interlin::segment
