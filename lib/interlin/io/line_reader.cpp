#include "interlin/io/line_reader.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include <fmt/format.h>

#include "interlin/io/file_name.hpp"
#include "interlin/io/text_source.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::io {
namespace {

constexpr std::size_t read_size = 1 << 16;

/// Explains the binary files that are often given in place of text. `line` is not valid text.
void refuse_packed_data(std::string_view name, std::string_view line) {
  constexpr std::array<std::string_view, 4> compressed = {"\x1F\x8B", "\3757zXZ", "BZh",
                                                          "(\xB5/\xFD"};
  if (std::ranges::any_of(compressed, [&](auto start) { return line.starts_with(start); })) {
    throw Error(
        fmt::format("{}: line 1: found compressed data; unpack it first, or name a file that ends "
                    "in .gz, .xz, .bz2 or .zst",
                    name));
  }
  if (line.starts_with("PK\3\4")) {
    throw Error(
        fmt::format("{}: line 1: found a ZIP archive or an office document; unpack it, or save it "
                    "as text or CSV",
                    name));
  }
}

}  // namespace

BadLine::BadLine(std::string_view file, std::size_t line, std::string_view problem)
    : BadLine(file, fmt::format("line {}", line), problem) {}

BadLine::BadLine(std::string_view file, std::string_view place, std::string_view problem)
    : Error(fmt::format("{}: {}: {}", file, place, problem)), name_bytes_(file.size() + 2) {}

LineReader::LineReader(const std::string& path, const LineOptions& options)
    : LineReader(open_text(path, options.encoding), input_name(path), options) {}

LineReader::LineReader(std::unique_ptr<ByteSource> text, std::string name, LineOptions options)
    : text_(std::move(text)), name_(std::move(name)), options_(std::move(options)) {}

bool LineReader::next(std::string_view& line) {
  if (continues_ && !options_.split_long_lines) skip_rest_of_line();
  const std::size_t length = find_line_end();
  if (unread().empty()) return false;

  if (!continues_) ++line_number_;
  line = unread().substr(0, length);
  whole_line_ = unread().substr(0, length + 1);
  if (line.ends_with('\r')) line = line.substr(0, line.find_last_not_of('\r') + 1);
  continues_ = line.size() > options_.max_line_bytes || (length == unread().size() && !at_end_);
  if (continues_) {
    line = take_piece();
  } else {
    begin_ = std::min(begin_ + length + 1, end_);
  }
  // Joining files leaves their marks at the starts of lines.
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  if (begin_ > valid_end_) validate(line);
  return true;
}

bool LineReader::would_block() {
  if (begin_ < whole_lines_end_) return false;
  while (!at_end_ && unread().size() <= options_.max_line_bytes &&
         unread().find(line_end_) == std::string_view::npos) {
    if (text_->would_block()) return true;
    fill();
  }
  return false;
}

void LineReader::fail(std::string_view problem) const {
  throw BadLine(name_, line_number_, problem);
}

bool LineReader::fill() {
  if (at_end_) return false;
  if (begin_ > 0) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
  }
  if (buffer_.size() < end_ + read_size) buffer_.resize(2 * end_ + read_size);
  const std::size_t count = text_->read(buffer_.data() + end_, read_size);
  end_ += count;
  at_end_ = count == 0;
  const std::size_t last = unread().substr(end_ - count).rfind(line_end_);
  whole_lines_end_ = last == std::string_view::npos ? 0 : end_ - count + last + 1;
  // One look at all the whole lines is much quicker than one at each.
  const std::string_view whole = unread().substr(0, whole_lines_end_);
  valid_end_ =
      whole.find('\0') == std::string_view::npos && text::is_valid_utf8(whole) ? whole.size() : 0;
  return !at_end_;
}

/// Reads until the next line is whole or surely too long, and returns its length so far.
std::size_t LineReader::find_line_end() {
  std::size_t searched = 0;
  do {
    const std::size_t length = unread().find(line_end_, searched);
    if (length != std::string_view::npos) return length;
    searched = unread().size();
  } while (searched <= options_.max_line_bytes + 1 && fill());

  if (line_number_ == 0 && unread().find('\r') != std::string_view::npos) {
    line_end_ = '\r';
    return unread().find(line_end_);
  }
  return searched;
}

std::string_view LineReader::take_piece() {
  if (!options_.split_long_lines) {
    fail(fmt::format("the line is longer than the limit of {} bytes; split it or remove it",
                     options_.max_line_bytes));
  }
  std::size_t size = unread().substr(0, options_.max_line_bytes).rfind(' ') + 1;
  if (size == 0) size = text::character_start(unread(), options_.max_line_bytes);
  const std::string_view piece = unread().substr(0, size);
  begin_ += size;
  return piece;
}

void LineReader::skip_rest_of_line() {
  continues_ = false;
  do {
    const std::size_t length = unread().find(line_end_);
    begin_ = length == std::string_view::npos ? end_ : begin_ + length + 1;
    if (length != std::string_view::npos) return;
  } while (fill());
}

void LineReader::validate(std::string_view line) const {
  const bool has_nul = line.find('\0') != std::string_view::npos;
  if (!has_nul && text::is_valid_utf8(line)) return;
  if (line_number_ == 1) refuse_packed_data(name_, line);
  if (has_nul) {
    fail(
        "found a NUL byte, which text does not hold; if the file is UTF-16 without a byte-order "
        "mark, pass " +
        setting("encoding", "utf-16le"));
  }
  fail(fmt::format("invalid {}; {}", encoding().name, encoding_remedy(encoding())));
}

}  // namespace interlin::io
