#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interlin/document/allowance.hpp"

namespace interlin::document {

/// In points, from the top left corner of the page.
struct Box {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  float width() const { return right - left; }
  float height() const { return bottom - top; }
  float middle() const { return (top + bottom) / 2; }
  bool is_level_with(const Box& other) const {
    return other.middle() > top && other.middle() < bottom;
  }
};

struct PrintedLine {
  /// In the order in which it is read. Not empty.
  std::string text;
  /// Its top and bottom are those of most of its letters.
  Box box;
  /// The lines that poppler finds to belong together have the same.
  std::size_t block = 0;
  bool is_from_right = false;
  float first_word_width = 0;
  /// The room that is left at its end, within the block.
  float room = 0;
};

using PrintedPage = std::vector<PrintedLine>;

/// The pages that have text, as `pdftotext` finds them. `name` is what errors call the file.
std::vector<PrintedPage> read_printed_pages(std::string_view pdf, const std::string& name,
                                            Allowance& allowance, std::size_t& pages_without_text);

}  // namespace interlin::document
