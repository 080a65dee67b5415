#include <utility>

#include "aligner/bitext/bitext_writer.hpp"
#include "aligner/bitext/lines/pair_reader.hpp"

namespace interlin::aligner {
namespace {

/// Lines are for programs, so nothing in them is quoted or escaped.
class LineWriter : public BitextWriter {
 public:
  explicit LineWriter(Writing writing) : writing_(std::move(writing)) {}

  std::string_view objection(std::string_view text, Side side) const override {
    const auto holds = [&](char byte) { return text.find(byte) != std::string_view::npos; };
    const bool starts_line = side == Side::source || has_two_files();
    if (holds('\n') || holds('\r')) return "holds a line break";
    if (holds('\0') || (starts_line && text.starts_with(io::byte_order_mark)))
      return control_character;
    if (has_two_files()) return {};
    return (has_tabs() ? holds('\t') : holds_spaced_bars(text)) ? "holds the separator" : "";
  }

  void write(const Segment& segment, std::span<const io::Cell> /*properties*/) override {
    line_ = segment.text.source;
    if (has_two_files()) {
      writing_.sink(line_ += '\n');
      line_.clear();
    } else {
      line_ += has_tabs() ? "\t" : " ||| ";
    }
    (has_two_files() ? writing_.target_sink : writing_.sink)(line_.append(segment.text.target) +=
                                                             '\n');
  }

 private:
  bool has_two_files() const { return static_cast<bool>(writing_.target_sink); }
  bool has_tabs() const { return writing_.format == BitextFormat::tsv; }
  std::size_t max_pair_bytes() const override {
    return has_two_files() ? 2 * max_side_bytes
                           : max_side_bytes - (has_tabs() ? 1 : bars.size() + 2);
  }

  Writing writing_;
  std::string line_;
};

}  // namespace

std::unique_ptr<BitextWriter> open_line_writer(const Writing& writing) {
  return std::make_unique<LineWriter>(writing);
}

}  // namespace interlin::aligner
