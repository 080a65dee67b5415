#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "interlin/document/collector.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

constexpr std::string_view arrow = "-->";
/// After a longer silence, in seconds, a sentence does not go on.
constexpr float longest_pause = 3;

struct Subtitle {
  Interval time;
  std::vector<std::string> lines = {};
};

/// "01:02:03,456" or "02:03.456", with any settings after it.
std::optional<float> seconds_of(std::string_view text) {
  std::string stamp(text::trim(text));
  std::ranges::replace(stamp, ',', '.');
  const char* const end = stamp.data() + stamp.size();
  float seconds = 0;
  for (const char* next = stamp.data(); next < end; ++next) {
    float part = 0;
    const auto [after, error] = std::from_chars(next, end, part, std::chars_format::fixed);
    seconds = 60 * seconds + part;
    if (error != std::errc() || std::isnan(seconds) || seconds < 0 || seconds >= 1e7) break;
    if (after == end || *after != ':')
      return next == stamp.data() ? std::nullopt : std::optional(seconds);
    next = after;
  }
  return std::nullopt;
}

/// Without `<i>`, `<v Ann>`, `<00:01.000>`, `{\an8}` and the readings of ruby text.
std::string without_tags(std::string_view line) {
  std::string plain;
  while (!line.empty()) {
    const bool is_tag =
        line.size() > 2 && line[0] == '<' &&
        (text::is_letter(line[1]) || line[1] == '/' || line.substr(2, 2).find(':') != line.npos);
    const std::size_t end = line.starts_with("<rt>")  ? line.substr(0, 200).find("</rt>")
                            : line.starts_with("{\\") ? line.substr(0, 200).find('}') + 1
                            : is_tag                  ? line.substr(0, 200).find('>') + 1
                                                      : 0;
    const bool is_text = end == 0 || end == std::string_view::npos;
    if (is_text) plain += line[0];
    line.remove_prefix(is_text ? 1 : end);
  }
  if (plain.find('&') == std::string::npos) return std::string(text::trim(plain));
  const Document unescaped = read_html("<p>" + plain, "", {});
  return unescaped.paragraphs.empty() ? "" : unescaped.paragraphs.front().text;
}

std::vector<Subtitle> parse(std::span<const std::string_view> lines, const std::string& name) {
  std::vector<Subtitle> subtitles;
  bool is_in_subtitle = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = text::trim(lines[index]);
    const std::size_t at = line.find(arrow);
    const bool is_number = line.find_first_not_of("0123456789") == std::string_view::npos &&
                           index + 1 < lines.size() &&
                           lines[index + 1].find(arrow) != std::string_view::npos;
    if (at != std::string_view::npos && text::is_digit(line[0])) {
      const auto start = seconds_of(line.substr(0, at));
      const auto end = seconds_of(line.substr(at + arrow.size()));
      if (!start || !end) {
        throw io::BadLine(name, index + 1, "found no times like 00:01:02,500 --> 00:01:04,000");
      }
      subtitles.push_back({{*start, std::max(*start, *end)}});
      is_in_subtitle = true;
    } else if (line.empty() || is_number) {
      // WebVTT has notes and styles between its cues; in SRT a blank line may be a slip.
      is_in_subtitle = is_in_subtitle && !lines.front().starts_with("WEBVTT");
    } else if (std::string plain = without_tags(line); is_in_subtitle && !plain.empty()) {
      subtitles.back().lines.push_back(std::move(plain));
    }
  }
  std::erase_if(subtitles, [](const Subtitle& subtitle) { return subtitle.lines.empty(); });
  return subtitles;
}

}  // namespace

Document read_subtitles(std::string_view text, const std::string& name, Allowance allowance) {
  allowance.spend(text.size());
  allowance.spend_on_lines(text, 2 * sizeof(Subtitle));
  const std::vector<std::string_view> lines = text::split_lines(text);
  if (!text::trim(text).empty() && text.find(arrow) == std::string_view::npos) {
    throw Error(name + ": has no line of times, as SRT and WebVTT have");
  }
  const std::vector<Subtitle> subtitles = parse(lines, name);
  const auto is_closed = [](const Subtitle& each) { return text::ends_in_stop(each.lines.back()); };
  // Where subtitles do without full stops, each one stands for a sentence.
  const bool has_stops = std::ranges::count_if(subtitles, is_closed) * 4 > std::ssize(subtitles);

  Collector collector(std::move(allowance));
  for (const std::string_view line :
       std::span(lines).first(std::min<std::size_t>(lines.size(), 4))) {
    if (line.starts_with("Language:")) collector.add_language(text::trim(line.substr(9)));
  }
  for (const Subtitle* last = nullptr; const Subtitle& subtitle : subtitles) {
    const char32_t first = text::first_character(subtitle.lines.front());
    const bool goes_on = last != nullptr && has_stops && !text::is_dash(first) &&
                         (text::is_lower_case(first) || !is_closed(*last)) &&
                         subtitle.time.start - last->time.end < longest_pause;
    if (!goes_on) collector.end_paragraph();
    for (const std::string& line : subtitle.lines) collector.add_text("\n" + line);
    collector.end_cue(subtitle.time);
    last = &subtitle;
  }
  return collector.finish();
}

}  // namespace interlin::document
