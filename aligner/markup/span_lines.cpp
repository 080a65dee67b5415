#include "aligner/markup/span_lines.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "interlin/error.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Json = nlohmann::ordered_json;

const Json* spans_of(const Json& object) {
  for (const char* key : {"spans", "source_spans", "entities"}) {
    if (object.contains(key) && !object[key].is_null()) return &object[key];
  }
  return nullptr;
}

/// A whole number past 64 bits is read as a double, and would be written back with fewer digits.
bool refuse_huge_numbers(int /*depth*/, Json::parse_event_t /*event*/, const Json& value) {
  if (!value.is_number_float() || std::abs(value.get<double>()) < 0x1p63) return true;
  throw Error("a number is too large to be kept exactly; put it in quotation marks");
}

}  // namespace

std::optional<std::vector<LabelledSpan>> read_spans(std::string_view line) {
  const Json object = Json::parse(line, refuse_huge_numbers);
  const Json* given = spans_of(object);
  if (given == nullptr) return {};
  std::vector<LabelledSpan> spans;
  for (const Json& span : given->is_array() ? *given : Json::array({nullptr})) {
    const bool is_list = span.is_array() && span.size() >= 2;
    const auto member = [&](const char* key, std::size_t index) {
      const Json value = is_list ? span[index] : span.contains(key) ? span[key] : Json();
      if (value.is_number_unsigned()) return value.get<std::size_t>();
      throw Error(
          R"(spans are a list of such as {"start": 0, "end": 4, "label": "PER"} or [0, 4, "PER"])");
    };
    spans.push_back({member("start", 0), member("end", 1), span.dump()});
  }
  return spans;
}

std::string with_target_spans(std::string_view line, const std::vector<LabelledSpan>& spans) {
  Json object = Json::parse(line);
  Json carried = Json::array();
  for (const auto& [start, end, source_span, is_sure] : spans) {
    Json span = Json::parse(source_span);
    (span.is_array() ? span[0] : span["start"]) = start;
    (span.is_array() ? span[1] : span["end"]) = end;
    if (span.contains("text"))
      span["text"] = text::last_characters(
          text::first_characters(object["target"].get<std::string_view>(), end), end - start);
    if (span.is_object()) span["sure"] = is_sure;
    carried.push_back(std::move(span));
  }
  object["target_spans"] = std::move(carried);
  return object.dump();
}

std::string with_target(std::string_view line, const std::string& target) {
  Json object = Json::parse(line);
  object["target"] = target;
  return object.dump();
}

}  // namespace interlin::aligner
