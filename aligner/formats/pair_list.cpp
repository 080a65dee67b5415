#include <fmt/core.h>

#include "aligner/formats/formats.hpp"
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
    for (const Side side : both_sides) {
      if (pair[side].size() > max_side_bytes)
        fail(side, "longer than the limit of 1 MiB; split it");
      if (!text::is_valid_utf8(pair[side])) fail(side, "not valid UTF-8; convert it");
    }
    record = {.source = pair.source, .target = pair.target};
    return true;
  }

  std::string name() const override { return "the pairs"; }
  std::string place() const override { return fmt::format("pair {}", given_); }

 private:
  [[noreturn]] void fail(Side side, std::string_view problem) const {
    throw io::BadLine(name(), place(), fmt::format("the {} is {}", name_of(side), problem));
  }

  const std::vector<TextPair>& pairs_;
  std::size_t given_ = 0;
};

}  // namespace

std::unique_ptr<RecordReader> open_pairs(const std::vector<TextPair>& pairs) {
  return std::make_unique<PairList>(pairs);
}

}  // namespace interlin::aligner
