#include "aligner/bitext/batches/record_batch.hpp"

#include <cmath>

#include "interlin/io/packing.hpp"

namespace interlin::aligner {
namespace {

auto fields_of(auto& segment) {
  return std::array{&segment.id,          &segment.text.source, &segment.text.target,
                    &segment.tags.source, &segment.tags.target, &segment.problem};
}

}  // namespace

RecordBatch::Slice RecordBatch::keep(std::string_view bytes) {
  bytes_ += bytes;
  return {bytes_.size() - bytes.size(), bytes.size()};
}

void RecordBatch::add(const Segment& pair) {
  if (pair.counts()) pairs_.push_back(segments_.size());
  StoredSegment stored{
      bytes_.size(),   {}, static_cast<std::uint32_t>(codes_.size()), {}, pair.state,
      pair.is_singular};
  for (std::size_t index = 0; const std::string_view* field : fields_of(pair)) {
    stored.sizes[index++] = field->size();
    if (!field->empty()) bytes_ += *field;
  }
  for (const Side side : both_sides) {
    stored.code_counts[side] = pair.codes[side].size();
    for (const Code& code : pair.codes[side]) codes_.push_back(code);
  }
  segments_.push_back(stored);
}

void RecordBatch::add(const Record& record) {
  const Slice bytes = keep(record.bytes);
  records_.push_back({bytes, record.columns, static_cast<std::uint32_t>(record.segments.size()),
                      static_cast<std::uint32_t>(record.cells.size()), record.is_header ? 1U : 0U});
  for (const Segment& segment : record.segments) {
    add(segment);
    origins_.push_back({bytes, segment.places});
  }
  for (const io::Cell& cell : record.cells)
    cells_.push_back({keep(cell.text), keep(cell.format), cell.number.value_or(NAN)});
}

void RecordBatch::clear() {
  [](auto&... arrays) { (arrays.clear(), ...); }(bytes_, codes_, segments_, pairs_, origins_,
                                                 cells_, records_);
}

Segment RecordBatch::segment_at(std::size_t index) const {
  const StoredSegment& stored = segments_[index];
  Segment segment{.state = stored.state, .is_singular = stored.is_singular};
  std::size_t start = stored.start;
  for (std::size_t number = 0; std::string_view * field : fields_of(segment)) {
    *field = view({start, stored.sizes[number++]});
    start += field->size();
  }
  const std::span<const Code> codes = std::span(codes_).subspan(stored.first_code);
  segment.codes = {codes.first(stored.code_counts.source),
                   codes.subspan(stored.code_counts.source, stored.code_counts.target)};
  if (origins_.empty()) return segment;
  segment.bytes = view(origins_[index].bytes);
  segment.places = origins_[index].places;
  return segment;
}

void RecordBatch::for_each_record(
    const std::function<void(const Record&, std::size_t)>& visit) const {
  std::vector<Segment> segments;
  std::vector<io::Cell> cells;
  std::size_t next_segment = 0;
  std::size_t next_pair = 0;
  auto next_cell = cells_.begin();
  for (const StoredRecord& stored : records_) {
    segments.clear();
    while (segments.size() < stored.segments) segments.push_back(segment_at(next_segment++));
    cells.resize(stored.cells);
    for (io::Cell& cell : cells) {
      const auto& [text, format, number] = *next_cell++;
      cell.text = view(text);
      cell.format = view(format);
      cell.number = std::isnan(number) ? std::nullopt : std::optional(number);
    }
    visit({view(stored.bytes), segments, cells, stored.columns, stored.is_header != 0}, next_pair);
    next_pair += std::ranges::count_if(segments, &Segment::counts);
  }
}

std::string RecordBatch::pack() const {
  io::Packer packer;
  packer.write(bytes_, codes_, segments_, pairs_, origins_, cells_, records_);
  return std::move(packer.bytes);
}

void RecordBatch::unpack(std::string_view bytes) {
  io::Unpacker(bytes).read(bytes_, codes_, segments_, pairs_, origins_, cells_, records_);
}

}  // namespace interlin::aligner
