#include "aligner/bitext/bitext_writer.hpp"

namespace interlin::aligner {

std::string_view BitextWriter::objection_to(const Segment& segment) const {
  const auto& [source, target] = segment.text;
  if (source.size() + target.size() > max_pair_bytes() ||
      std::max(source.size(), target.size()) > max_side_bytes)
    return "is too long";
  const std::string_view first = objection(source, Side::source);
  return first.empty() ? objection(target, Side::target) : first;
}

std::unique_ptr<BitextWriter> open_writer(const Writing& writing) {
  switch (writing.format) {
    case BitextFormat::csv:
    case BitextFormat::xlsx:
    case BitextFormat::jsonl:
      return open_table_writer(writing);
    case BitextFormat::tmx:
    case BitextFormat::xliff:
      return open_xml_writer(writing);
    case BitextFormat::po:
      return open_po_writer(writing);
    default:
      return open_line_writer(writing);
  }
}

}  // namespace interlin::aligner
