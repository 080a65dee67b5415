#include <algorithm>

#include <fmt/format.h>

#include "aligner/bitext/bitext_writer.hpp"
#include "aligner/bitext/languages.hpp"
#include "aligner/bitext/tables/heading.hpp"
#include "aligner/bitext/xml/inline_codes.hpp"
#include "interlin/io/tables/sheet_writer.hpp"
#include "interlin/io/tables/table_writer.hpp"

namespace interlin::aligner {
namespace {

/// What the column of codes says of a segment.
std::string_view codes_mark(const Segment& segment) {
  const auto has_codes = [&](Side side) {
    return std::ranges::any_of(segment.codes[side], &Code::is_inline);
  };
  const auto shows_them = [&](Side side) {
    return shows_its_codes(segment.text[side], segment.codes[side]);
  };
  if (std::ranges::none_of(both_sides, has_codes)) return "";
  return std::ranges::all_of(both_sides, shows_them) ? "yes" : escaped_codes;
}

/// CSV, XLSX and JSON lines. The last has no details, since each of its lines is a pair.
class RowWriter : public BitextWriter {
 public:
  explicit RowWriter(const Writing& writing)
      : format_(writing.format),
        has_details_(writing.has_details && format_ != BitextFormat::jsonl),
        table_(table_format_of(format_), writing.sink) {
    std::vector<std::string> headings;
    for (const Side side : both_sides) {
      const std::string& language = writing.languages[side];
      headings.emplace_back(name_of(side));
      if (writing.names_languages && format_ != BitextFormat::jsonl && names_a_language(language))
        headings.back() += fmt::format(" ({})", tag_for_files(language));
    }
    headings.insert(headings.end(), writing.properties.begin(), writing.properties.end());
    if (has_details_) headings.insert(headings.end(), {id_heading, state_heading, codes_heading});
    table_.write_header(headings);
  }

  bool can_mark(State state) const override {
    return has_details_ && state != State::other_language && state != State::bad_line;
  }

  std::string_view objection(std::string_view text, Side /*side*/) const override {
    if (format_ == BitextFormat::xlsx && !io::fits_a_cell(text)) return "is too long";
    return format_ == BitextFormat::csv && text.find('\0') != text.npos ? control_character : "";
  }

  void write(const Segment& segment, std::span<const io::Cell> properties) override {
    const std::string_view codes = has_details_ ? codes_mark(segment) : "";
    cells_.clear();
    for (const Side side : both_sides) {
      cells_.push_back({codes == escaped_codes
                            ? escape_around_codes(segment.text[side], segment.codes[side])
                            : std::string(segment.text[side])});
    }
    cells_.insert(cells_.end(), properties.begin(), properties.end());
    if (has_details_) {
      // Whoever fills in an empty side need not say so.
      const std::string_view state =
          segment.state == State::empty_side ? "" : name_in(state_names, segment.state);
      cells_.insert(cells_.end(),
                    {{std::string(segment.id)}, {std::string(state)}, {std::string(codes)}});
    }
    table_.write(cells_);
  }

  void finish() override { table_.finish(); }

 private:
  BitextFormat format_;
  bool has_details_;
  io::TableWriter table_;
  std::vector<io::Cell> cells_;
};

}  // namespace

std::unique_ptr<BitextWriter> open_table_writer(const Writing& writing) {
  return std::make_unique<RowWriter>(writing);
}

}  // namespace interlin::aligner
