#include "aligner/formats/record_batch.hpp"

#include <array>
#include <cstdint>
#include <cstring>

namespace interlin::aligner {
namespace {

// A record is the sizes of its fields, then their bytes.
constexpr std::array fields = {&Record::id,           &Record::source,      &Record::target,
                               &Record::source_tags,  &Record::target_tags, &Record::problem,
                               &Record::plural,       &Record::whole,       &Record::frame,
                               &Record::marked_source};
using Sizes = std::array<std::uint32_t, fields.size()>;

}  // namespace

void RecordBatch::add(const Record& record) {
  constexpr std::size_t overhead = 24;
  text_bytes_ += overhead + record.source.size() + record.target.size();
  starts_.push_back(bytes_.size());
  Sizes sizes;
  for (std::size_t field = 0; field < fields.size(); ++field) {
    sizes[field] = (record.*fields[field]).size();
  }
  bytes_.append(reinterpret_cast<const char*>(sizes.data()), sizeof sizes);
  const std::size_t start = bytes_.size();
  for (const auto field : fields) {
    if (!(record.*field).empty()) bytes_ += record.*field;
  }
  const std::size_t end =
      bytes_.size() - record.whole.size() - record.frame.size() - record.marked_source.size();
  for (std::size_t at = start; (at = bytes_.find('\n', at)) < end;) bytes_[at] = ' ';
}

void RecordBatch::clear() {
  bytes_.clear();
  text_bytes_ = 0;
  starts_.clear();
}

Record RecordBatch::operator[](std::size_t index) const {
  std::size_t offset = starts_[index];
  return read(offset);
}

void RecordBatch::unpack(std::string_view bytes) {
  bytes_ = bytes;
  starts_.clear();
  for (std::size_t offset = 0; offset < bytes_.size(); read(offset)) starts_.push_back(offset);
}

Record RecordBatch::read(std::size_t& offset) const {
  Sizes sizes;
  std::memcpy(sizes.data(), bytes_.data() + offset, sizeof sizes);
  offset += sizeof sizes;
  Record record;
  for (std::size_t field = 0; field < fields.size(); offset += sizes[field++]) {
    record.*fields[field] = {bytes_.data() + offset, sizes[field]};
  }
  return record;
}

}  // namespace interlin::aligner
