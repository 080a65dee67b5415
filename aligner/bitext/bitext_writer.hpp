#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/bitext/segment.hpp"
#include "interlin/aligner/bitext.hpp"
#include "interlin/io/sink.hpp"
#include "interlin/io/tables/table_writer.hpp"

namespace interlin::aligner {

/// TSV for a format that is no table.
inline io::TableFormat table_format_of(BitextFormat format) {
  if (format == BitextFormat::csv) return io::TableFormat::csv;
  if (format == BitextFormat::xlsx) return io::TableFormat::xlsx;
  return format == BitextFormat::jsonl ? io::TableFormat::jsonl : io::TableFormat::tsv;
}

/// Where a bitext goes, and what it holds beside its text.
struct Writing {
  /// Not MO, CoNLL-U or USFM.
  BitextFormat format = BitextFormat::text;
  io::Sink sink = {};
  /// If it is set, `text` is two files, and this one gets the targets.
  io::Sink target_sink = {};
  BySide<std::string> languages = {};
  /// The names of the values that a table or TMX holds with each segment.
  std::vector<std::string> properties = {};
  /// A table is to have what it takes to get the segments back: their languages in its headings,
  /// and columns for their ids, their states and their codes.
  bool names_languages = false;
  bool has_details = false;
};

/// Writes segments in one format, with their text unchanged.
class BitextWriter {
 public:
  virtual ~BitextWriter() = default;

  /// Whether a reader would know a segment of this state for what it is.
  virtual bool can_mark(State /*state*/) const { return false; }
  /// Why the format could not give this text back as it is, or nothing.
  virtual std::string_view objection(std::string_view text, Side side) const = 0;
  std::string_view objection_to(const Segment& segment) const;

  /// There must be no objection to it.
  virtual void write(const Segment& segment, std::span<const io::Cell> properties) = 0;
  virtual void finish() {}

 protected:
  static constexpr std::string_view control_character = "holds a control character";

  /// The most bytes of both sides together that a reader takes.
  virtual std::size_t max_pair_bytes() const { return 2 * max_side_bytes; }
};

/// Writes whatever comes before the first segment.
std::unique_ptr<BitextWriter> open_writer(const Writing& writing);

// One for each family, which `open_writer` chooses among.
std::unique_ptr<BitextWriter> open_line_writer(const Writing& writing);
std::unique_ptr<BitextWriter> open_table_writer(const Writing& writing);
std::unique_ptr<BitextWriter> open_xml_writer(const Writing& writing);
std::unique_ptr<BitextWriter> open_po_writer(const Writing& writing);

}  // namespace interlin::aligner
