#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace interlin::document {

/// Whether a line starts with the bullet or the number of an item in a list.
bool starts_item(std::string_view line);

/// Tells where the paragraphs of plain text end, as its lines come. A blank line ends one.
class ParagraphBreaks {
 public:
  /// For a stream, which cannot be measured first: no other line end does.
  ParagraphBreaks() = default;
  /// For the trimmed lines of a whole text, which must outlive it: so does any line end that is not
  /// there for want of room.
  explicit ParagraphBreaks(std::span<const std::string_view> lines);

  /// Takes the next line, or a piece of one that the next call `continues`. Returns whether a
  /// paragraph ends with it.
  bool ends_at(std::string_view line, bool continues = false);

 private:
  bool is_followed(std::size_t line) const;
  bool is_full(std::size_t line) const;
  bool goes_on(std::size_t line) const;

  bool is_mid_line_ = false;
  // Only for a whole text.
  std::span<const std::string_view> lines_;
  std::size_t next_ = 0;
  std::size_t width_ = 0;
  bool is_wrapped_ = false;
};

}  // namespace interlin::document
