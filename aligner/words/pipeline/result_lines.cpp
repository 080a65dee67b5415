#include "aligner/words/pipeline/result_lines.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/compile.h>

#include "aligner/words/links/link_text.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view field_separator = " ||| ";

template <class Items, class Append>
void append_joined(std::string& line, const Items& items, char separator, Append append) {
  for (const auto& item : items) {
    if (&item != items.data()) line += separator;
    append(item);
  }
}

void append_linked_words(std::string& line, const AlignedPair& pair) {
  append_joined(line, pair.links, ' ', [&](const Link& link) {
    line.append(pair.tokens.source[link.source])
        .append("=")
        .append(pair.tokens.target[link.target]);
  });
}

void append_json(std::string& line, const AlignedPair& pair, std::size_t position) {
  const auto out = std::back_inserter(line);
  const auto append_string = [&](std::string_view text) { text::append_json_string(line, text); };
  if (pair.segment.id.empty()) {
    fmt::format_to(out, R"({{"line":{})", position + 1);
  } else {
    line += R"({"id":)";
    append_string(pair.segment.id);
  }
  if (!pair.segment.problem.empty()) {
    line += R"(,"error":)";
    append_string(pair.segment.problem);
  }
  for (const Side side : both_sides) {
    fmt::format_to(out, R"(,"{}":)", name_of(side));
    append_string(pair.text[side]);
    fmt::format_to(out, R"(,"{}_tokens":[)", name_of(side));
    append_joined(line, pair.tokens[side], ',', append_string);
    fmt::format_to(out, R"(],"{}_offsets":[)", name_of(side));
    append_joined(line, character_offsets(pair, side), ',', [&](const Extent& extent) {
      fmt::format_to(out, FMT_COMPILE("[{},{}]"), extent.start, extent.end);
    });
    line += ']';
  }
  line += R"(,"links":[)";
  append_joined(line, pair.links, ',', [&](const Link& link) {
    fmt::format_to(out, R"({{"source":{},"target":{},"probability":{:.4f}{}}})", link.source,
                   link.target, link.probability, link.attached ? R"(,"attached":true)" : "");
  });
  line += "]}";
}

}  // namespace

void append_tokens(std::string& line, const AlignedPair& pair) {
  if (!pair.segment.id.empty()) {
    const std::size_t start = line.size();
    text::append_on_one_line(line, pair.segment.id);
    std::replace(line.begin() + start, line.end(), '|', '/');
    line += field_separator;
  }
  for (const Side side : both_sides) {
    append_joined(line, pair.tokens[side], ' ', [&](std::string_view token) { line += token; });
    line += field_separator;
  }
}

void append_result(std::string& line, const AlignedPair& pair, std::size_t position,
                   LinkFormat format) {
  const bool is_blank = pair.segment.id.empty() && text::trim_start(pair.text.source).empty() &&
                        text::trim_start(pair.text.target).empty();
  if (format == LinkFormat::jsonl) {
    append_json(line, pair, position);
  } else if (format == LinkFormat::words) {
    if (!pair.segment.id.empty()) append_tokens(line, pair);
    append_linked_words(line, pair);
  } else if (!is_blank) {
    if (format == LinkFormat::tokens) append_tokens(line, pair);
    append_links(line, pair.links);
  }
}

}  // namespace interlin::aligner
