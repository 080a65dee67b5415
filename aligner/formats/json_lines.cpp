#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "aligner/formats/formats.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

class JsonRecords : public RecordReader {
 public:
  explicit JsonRecords(const BitextFiles& files)
      : lines_(files.paths.front(), {.encoding = files.encoding, .max_line_bytes = max_side_bytes}),
        keeps_whole_(files.keep_whole) {}

  bool next(Record& record) override {
    std::string_view line;
    if (!lines_.next(line)) return false;
    record = {};
    if (text::trim(line).empty()) return true;
    constexpr int max_depth = 64;
    const auto limit_depth = [&](int depth, auto, auto&) {
      if (depth > max_depth) lines_.fail(fmt::format("nested deeper than {} levels", max_depth));
      return true;
    };
    const auto object = nlohmann::json::parse(line, limit_depth, false);
    for (const Side side : both_sides) {
      const auto found = object.find(name_of(side));
      if (found == object.end() || !found->is_string()) {
        lines_.fail(R"(expected an object such as {"source": "a house", "target": "una casa"})");
      }
      text_[side] = found->get<std::string>();
    }
    record = {.source = text_.source, .target = text_.target, .whole = keeps_whole_ ? line : ""};
    return true;
  }

  std::string name() const override { return lines_.name(); }
  std::string place() const override { return fmt::format("line {}", lines_.line_number()); }
  bool would_block() override { return lines_.would_block(); }

 private:
  io::LineReader lines_;
  bool keeps_whole_;
  TextPair text_;
};

}  // namespace

std::unique_ptr<RecordReader> open_json_lines(const BitextFiles& files) {
  return std::make_unique<JsonRecords>(files);
}

}  // namespace interlin::aligner
