#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "aligner/bitext/formats.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

class JsonRecords : public RecordReader {
 public:
  explicit JsonRecords(const BitextFiles& files)
      : lines_(files.paths.front(),
               {.encoding = files.options.encoding, .max_line_bytes = max_side_bytes}) {}

  bool next(Record& record) override {
    try {
      std::string_view line;
      if (!lines_.next(line)) return false;
      text_ = {};
      if (!text::trim(line).empty()) parse(line);
      record = record_of({.text = {text_.source, text_.target}, .bytes = lines_.whole_line()});
    } catch (const io::BadLine& problem) {
      record = bad_line(problem, {.text = {lines_.bare_line()}});
    }
    return true;
  }

  std::vector<std::string> notes() const override {
    if (other_keys_.empty()) return {};
    return {text::on_one_line(
        fmt::format("{}: keys that are not read: {}", name(), fmt::join(other_keys_, ", ")))};
  }

  std::string name() const override { return lines_.name(); }
  std::string place() const override { return fmt::format("line {}", lines_.line_number()); }
  bool would_block() override { return lines_.would_block(); }

 private:
  void parse(std::string_view line) {
    constexpr int max_depth = 64;
    constexpr std::size_t most_named_keys = 20;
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
    for (const auto& item : object.items()) {
      if (!text::is_among(item.key(), "source target") && other_keys_.size() < most_named_keys)
        other_keys_.emplace(text::excerpt(item.key()));
    }
  }

  io::LineReader lines_;
  std::set<std::string> other_keys_;
  TextPair text_;
};

}  // namespace

std::unique_ptr<RecordReader> open_json_lines(const BitextFiles& files) {
  return std::make_unique<JsonRecords>(files);
}

}  // namespace interlin::aligner
