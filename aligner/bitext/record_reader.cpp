#include "aligner/bitext/record_reader.hpp"

#include <algorithm>
#include <utility>

#include "interlin/text/escape.hpp"

namespace interlin::aligner {

Record RecordReader::record_of(const Segment& only) {
  segments_.assign(1, only);
  return {only.bytes, segments_};
}

Record RecordReader::record_of(const ParsedRecord& parsed) {
  segments_.clear();
  for (const ParsedRecord::Pair& pair : parsed.pairs) {
    Segment& segment = segments_.emplace_back(Segment{.id = pair.id,
                                                      .state = pair.state,
                                                      .is_singular = pair.is_singular,
                                                      .bytes = parsed.bytes});
    for (const Side side : both_sides) {
      const std::optional<std::size_t> index = pair.sides[side];
      if (!index) continue;
      segment.text[side] = parsed.texts[*index].text;
      segment.codes[side] = parsed.texts[*index].codes;
      segment.places[side] = parsed.texts[*index].place;
    }
  }
  return {parsed.bytes, segments_};
}

Record RecordReader::bad_line(const io::BadLine& problem, Segment segment) {
  message_ = problem.message();
  segment.problem = detail_ = problem.detail();
  segment.state = State::bad_line;
  for (const Side side : both_sides)
    segment.text[side] = printable_[side] = text::escape_invalid_bytes(segment.text[side]);
  return record_of(segment);
}

std::string replace_all(std::string_view bytes, std::vector<Replacement> changes) {
  std::ranges::sort(changes, {}, [](const Replacement& change) { return change.place.start; });
  std::string changed;
  std::size_t copied = 0;
  for (const auto& [place, text] : changes)
    changed.append(Extent{std::exchange(copied, place.end), place.start}.of(bytes)).append(text);
  return changed += bytes.substr(copied);
}

bool PairCursor::next(Segment& pair) {
  do {
    while (rest_.segments.empty()) {
      if (!records_->next(rest_)) return false;
    }
    pair = rest_.segments.front();
    rest_.segments = rest_.segments.subspan(1);
    if (pair.state == State::bad_line) throw Error(records_->problem());
  } while (!pair.counts());
  return true;
}

}  // namespace interlin::aligner
