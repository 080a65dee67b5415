#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view range_mark = "<range>";

bool is_range(const Record& record) {
  const Segment& line = record.segments.front();
  return line.state == State::pair &&
         (line.text.source == range_mark || line.text.target == range_mark);
}

class RangeJoiner : public RecordReader {
 public:
  explicit RangeJoiner(std::unique_ptr<RecordReader> lines) : lines_(std::move(lines)) {}

  bool next(Record& record) override {
    if (emptied_ > 0) {
      --emptied_;
      record = record_of(Segment());
    } else if (!std::exchange(is_ahead_, false) && !lines_->next(ahead_)) {
      return false;
    } else {
      record = take();
    }
    ++line_;
    return true;
  }

  std::string name() const override { return lines_->name(); }
  std::string place() const override { return fmt::format("line {}", line_); }
  std::string problem() const override {
    return is_own_problem_ ? RecordReader::problem() : lines_->problem();
  }
  bool would_block() override { return emptied_ == 0 && !is_ahead_ && lines_->would_block(); }

 private:
  Record take() {
    const Segment first = ahead_.segments.front();
    is_own_problem_ = is_range(ahead_);
    if (is_own_problem_)
      return bad_line(
          {name(), line_ + 1, "found <range>, which could not be joined to a verse above"}, first);
    if (first.state != State::pair) return ahead_;
    for (const Side side : both_sides) text_[side] = first.text[side];
    // A program that waits for each answer is not kept waiting.
    while (text_.source.size() + text_.target.size() < max_side_bytes && !lines_->would_block()) {
      is_ahead_ = lines_->next(ahead_);
      if (!is_ahead_ || !is_range(ahead_)) break;
      for (const Side side : both_sides) {
        const std::string_view more = ahead_.segments.front().text[side];
        if (more != range_mark && !more.empty()) text_[side].append(" ").append(more);
      }
      is_ahead_ = false;
      ++emptied_;
    }
    return record_of({.text = {text_.source, text_.target}});
  }

  std::unique_ptr<RecordReader> lines_;
  Record ahead_;
  bool is_ahead_ = false;
  bool is_own_problem_ = false;
  TextPair text_;
  /// Lines whose text has joined the pair above, and which are still to be given.
  std::size_t emptied_ = 0;
  std::size_t line_ = 0;
};

}  // namespace

std::unique_ptr<RecordReader> joining_ranges(std::unique_ptr<RecordReader> lines) {
  return std::make_unique<RangeJoiner>(std::move(lines));
}

}  // namespace interlin::aligner
