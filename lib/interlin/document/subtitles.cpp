#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// "01:02:03,456" or "02:03.456", with any settings after it. A time before the start is 0.
std::optional<float> seconds_of(std::string_view text) {
  std::string stamp(text::trim(text));
  const bool is_negative = std::erase(stamp, '-') > 0 && text::trim(text).starts_with('-');
  std::ranges::replace(stamp, ',', '.');
  const char* const end = stamp.data() + stamp.size();
  float seconds = 0;
  for (const char* next = stamp.data(); next < end; ++next) {
    float part = 0;
    const auto [after, error] = read_number({next, end}, part);
    seconds = 60 * seconds + part;
    if (error != std::errc() || std::isnan(seconds) || seconds < 0 || seconds >= 1e7) break;
    if (after == end || *after != ':')
      return next == stamp.data() ? std::nullopt : std::optional(is_negative ? 0 : seconds);
    next = after;
  }
  return std::nullopt;
}

/// The bytes of `<i>`, `<v Ann>`, `<00:01.000>`, `{\an8}` or a ruby reading at the start of `line`.
std::size_t tag_length(std::string_view line) {
  line = line.substr(0, 200);
  if (line.starts_with("{\\")) return line.find('}') + 1;
  if (!line.starts_with('<')) return 0;
  if (line.starts_with("<rt>") && line.find("</rt>") != std::string_view::npos)
    return line.find("</rt>");
  const std::string_view inside = line.substr(line.starts_with("</") ? 2 : 1);
  const std::string_view name = inside.substr(0, inside.find_first_of(" .>"));
  const bool is_time =
      !name.empty() && text::is_digit(name[0]) && name.find(':') != std::string_view::npos;
  const bool is_known =
      text::is_among(text::lower_case(name), "b br c em font i lang rt ruby s span strong u v");
  return is_time || is_known ? line.find('>') + 1 : 0;
}

std::string without_tags(std::string_view line) {
  std::string plain;
  while (!line.empty()) {
    const std::size_t tag = tag_length(line);
    const bool is_escape = line.starts_with("\\N") || line.starts_with("\\h");
    if (is_escape || (tag > 0 && line.starts_with("<br"))) plain += ' ';
    if (tag == 0 && !is_escape) plain += line[0];
    line.remove_prefix(is_escape ? 2 : std::max<std::size_t>(tag, 1));
  }
  if (plain.find('&') == std::string::npos || plain.find(';') == std::string::npos)
    return std::string(text::trim(plain));
  const Document unescaped = read_html("<p>" + absl::StrReplaceAll(plain, {{"<", "&lt;"}}), "", {});
  return unescaped.paragraphs.empty() ? "" : unescaped.paragraphs.front().text;
}

bool holds_times(std::string_view line) {
  line = text::trim(line);
  return line.find(arrow) != std::string_view::npos &&
         text::is_digit(line[line.starts_with('-') ? 1 : 0]);
}

std::vector<Subtitle> parse(std::span<const std::string_view> lines, const std::string& name) {
  std::vector<Subtitle> subtitles;
  const bool is_vtt = !lines.empty() && lines.front().starts_with("WEBVTT");
  bool is_in_subtitle = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = text::trim(lines[index]);
    const bool follows_gap = is_vtt && index > 0 && text::trim(lines[index - 1]).empty();
    const bool is_label =
        (follows_gap || line.find_first_not_of("0123456789") == std::string_view::npos) &&
        index + 1 < lines.size() && holds_times(lines[index + 1]);
    if (holds_times(line)) {
      const std::size_t at = line.find(arrow);
      const auto start = seconds_of(line.substr(0, at));
      const auto end = seconds_of(line.substr(at + arrow.size()));
      if (!start || !end) {
        throw io::BadLine(name, index + 1, "found no times like 00:01:02,500 --> 00:01:04,000");
      }
      subtitles.push_back({{*start, std::max(*start, *end)}});
      is_in_subtitle = true;
    } else if (lines[index].empty() || is_label) {
      // WebVTT has notes and styles between its cues; in SRT a blank line may be a slip.
      is_in_subtitle = is_in_subtitle && !is_vtt;
    } else if (std::string plain = without_tags(line); is_in_subtitle && !plain.empty()) {
      subtitles.back().lines.push_back(std::move(plain));
    }
  }
  return subtitles;
}

/// Drops from each subtitle the lines that `lines_to_drop(index)` gives, if that concerns most of
/// them: then it is the way of the file, and no chance.
template <class Choose>
void drop_if_usual(std::vector<Subtitle>& subtitles, Choose lines_to_drop) {
  std::erase_if(subtitles, [](const Subtitle& subtitle) { return subtitle.lines.empty(); });
  std::vector<std::pair<std::size_t, std::size_t>> drops(subtitles.size());
  for (std::size_t index = 0; index < subtitles.size(); ++index)
    drops[index] = lines_to_drop(index);
  if (2 * std::ranges::count_if(drops, [](auto drop) { return drop.first < drop.second; }) <=
      std::ssize(drops))
    return;
  for (std::size_t index = 0; index < subtitles.size(); ++index) {
    std::vector<std::string>& lines = subtitles[index].lines;
    lines.erase(lines.begin() + drops[index].first, lines.begin() + drops[index].second);
  }
  std::erase_if(subtitles, [](const Subtitle& subtitle) { return subtitle.lines.empty(); });
}

/// No screen shows more.
constexpr std::size_t most_lines = 8;

/// Rolling captions start with the lines that the last ones ended with.
void unroll(std::vector<Subtitle>& subtitles) {
  drop_if_usual(subtitles, [&](std::size_t index) {
    const std::span own(subtitles[index].lines);
    const std::span last(subtitles[index > 0 ? index - 1 : 0].lines);
    std::size_t count = index > 0 ? std::min({own.size(), last.size(), most_lines}) : 0;
    while (count > 0 && !std::ranges::equal(own.first(count), last.last(count))) --count;
    return std::pair<std::size_t, std::size_t>(0, count);
  });
}

/// Subtitles in two languages have the whole of the other's above or below their own.
void drop_translation(std::vector<Subtitle>& subtitles, const std::vector<Subtitle>& translation) {
  const auto squeezed = [](std::span<const std::string> lines) {
    std::string all = fmt::format("{}", fmt::join(lines, ""));
    std::erase(all, ' ');
    return all;
  };
  std::set<std::string> others;
  for (const Subtitle& subtitle : translation) others.insert(squeezed(subtitle.lines));
  drop_if_usual(subtitles, [&](std::size_t index) -> std::pair<std::size_t, std::size_t> {
    const std::span<const std::string> own(subtitles[index].lines);
    for (std::size_t cut = 1; cut < std::min(own.size(), most_lines); ++cut) {
      if (others.contains(squeezed(own.first(cut)))) return {0, cut};
      if (others.contains(squeezed(own.subspan(cut)))) return {cut, own.size()};
    }
    return {};
  });
}

}  // namespace

Document read_subtitles(std::string_view text, std::string_view translation,
                        const std::string& name, Allowance allowance) {
  allowance.spend(text.size() + 2 * translation.size());
  allowance.spend_on_lines(translation, 2 * sizeof(Subtitle));
  allowance.spend_on_lines(text, 2 * sizeof(Subtitle));
  const std::vector<std::string_view> lines = text::split_lines(text);
  if (!text::trim(text).empty() && text.find(arrow) == std::string_view::npos) {
    throw Error(name + ": has no line of times, as SRT and WebVTT have");
  }
  std::vector<Subtitle> subtitles = parse(lines, name);
  unroll(subtitles);
  try {
    drop_translation(subtitles, parse(text::split_lines(translation), {}));
  } catch (const io::BadLine&) {  // NOLINT(bugprone-empty-catch): it is reported in its own turn.
  }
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
