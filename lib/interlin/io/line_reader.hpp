#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "interlin/error.hpp"
#include "interlin/io/byte_source.hpp"

namespace interlin::io {

inline std::string_view without_line_end(std::string_view line) {
  return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

inline constexpr std::string_view byte_order_mark = "\uFEFF";

/// An error that spoils one line only: its reader can go on with the next.
class BadLine : public Error {
 public:
  BadLine(std::string_view file, std::size_t line, std::string_view problem);
  /// For a record that is known by a `place` such as "entry 3".
  BadLine(std::string_view file, std::string_view place, std::string_view problem);

  /// The message without the file's name, for a result that may be handed on.
  std::string detail() const { return message().substr(name_bytes_); }

 private:
  std::size_t name_bytes_;
};

struct LineOptions {
  /// Empty for UTF-8. A byte-order mark overrides it.
  std::string encoding = {};
  std::size_t max_line_bytes = std::size_t{1} << 20;
  /// Give a longer line in pieces, cut after a space where there is one, instead of refusing it.
  bool split_long_lines = false;
};

/// The lines of a text file, as valid UTF-8 without their line ends or byte-order marks. Lines end
/// at LF or CRLF, or at CR in a file that has no LF.
class LineReader {
 public:
  explicit LineReader(const std::string& path, const LineOptions& options = {});
  /// Reads from `text`, which `open_text` or the like has opened.
  LineReader(std::unique_ptr<ByteSource> text, std::string name, LineOptions options = {});

  /// Gives the next line, valid until the next call, or returns false at the end. Throws BadLine
  /// for a line that is invalid or too long.
  bool next(std::string_view& line);

  /// Whether `next` would wait for another program to write. Answer what has come before that.
  bool would_block();

  /// Whether the last line given was a piece that the next one continues.
  bool line_continues() const { return continues_; }

  /// The last line with its line end and any mark, even if it was refused. Of one that is too long,
  /// its start. Valid until the next call.
  std::string_view whole_line() const { return whole_line_; }
  /// The same without its line end.
  std::string_view bare_line() const { return without_line_end(whole_line_); }
  Encoding encoding() const { return text_->encoding(); }

  /// The number of the last line given, from 1.
  std::size_t line_number() const { return line_number_; }
  const std::string& name() const { return name_; }

  /// Throws BadLine for the last line given.
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  std::string_view unread() const { return {buffer_.data() + begin_, end_ - begin_}; }
  bool fill();
  std::size_t find_line_end();
  std::string_view take_piece();
  void skip_rest_of_line();
  void validate(std::string_view line) const;

  std::unique_ptr<ByteSource> text_;
  std::string name_;
  LineOptions options_;
  std::string buffer_;
  std::string_view whole_line_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t whole_lines_end_ = 0;  // Up to here, the buffer is known to hold whole lines.
  std::size_t valid_end_ = 0;        // And up to here, valid text.
  std::size_t line_number_ = 0;
  char line_end_ = '\n';
  bool at_end_ = false;
  bool continues_ = false;
};

}  // namespace interlin::io
