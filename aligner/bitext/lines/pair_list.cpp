#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

class PairList : public RecordReader {
 public:
  explicit PairList(const std::vector<TextPair>& pairs) : pairs_(pairs) {}

  bool next(Record& record) override {
    if (given_ == pairs_.size()) return false;
    const TextPair& pair = pairs_[given_++];
    const Segment segment{.text = {pair.source, pair.target}};
    record = record_of(segment);
    for (const Side side : both_sides) {
      const bool is_long = pair[side].size() > max_side_bytes;
      if (!is_long && text::is_valid_utf8(pair[side])) continue;
      const std::string_view problem =
          is_long ? "longer than the limit of 1 MiB; split it" : "not valid UTF-8; convert it";
      record =
          bad_line({name(), place(), fmt::format("the {} is {}", name_of(side), problem)}, segment);
      break;
    }
    return true;
  }

  std::string name() const override { return "the pairs"; }
  std::string place() const override { return fmt::format("pair {}", given_); }

 private:
  const std::vector<TextPair>& pairs_;
  std::size_t given_ = 0;
};

}  // namespace

std::unique_ptr<RecordReader> open_pairs(const std::vector<TextPair>& pairs) {
  return std::make_unique<PairList>(pairs);
}

}  // namespace interlin::aligner
