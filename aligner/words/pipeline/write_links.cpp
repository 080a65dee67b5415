#include "aligner/words/pipeline/write_links.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "aligner/words/links/link_lines.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/json_writer.hpp"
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
  text::JsonWriter json(line);
  const auto write_extent = [&](const Extent& extent) {
    json.write(std::array{extent.start, extent.end});
  };
  const auto write_link = [&](const Link& link) {
    json.object([&] {
      json.member("source", link.source);
      json.member("target", link.target);
      json.member("probability", link.probability);
      if (link.attached) json.member("attached", true);
    });
  };
  json.object([&] {
    pair.segment.id.empty() ? json.member("line", position + 1)
                            : json.member("id", pair.segment.id);
    if (!pair.segment.problem.empty()) json.member("error", pair.segment.problem);
    for (const Side side : both_sides) {
      const std::string name(name_of(side));
      json.member(name, pair.text[side]);
      json.member(name + "_tokens", pair.tokens[side]);
      json.member(name + "_offsets",
                  [&] { json.array(character_offsets(pair, side), write_extent); });
    }
    json.member("links", [&] { json.array(pair.links, write_link); });
  });
}

struct LinesOfLinks {
  std::string text;
  BySide<std::string> directions;
  std::size_t link_count = 0;
};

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

std::size_t write_link_lines(BatchSource& source, const Model& model, const LinkLines& output,
                             const io::Sink& sink, const BySide<io::Sink>& directions) {
  const bool shows_records = output.needs(source.options().subwords) == Keep::records;
  std::vector<PairPresenter> presenters = presenters_for(source, output.over);
  std::size_t link_count = 0;
  const auto add_line = [&](const Batch& batch, std::size_t index, const Links& links,
                            std::string& text) {
    const AlignedPair* pair =
        shows_records ? &presenters[thread_index()].present(batch.records[index], links) : nullptr;
    pair != nullptr ? append_result(text, *pair, batch.first_pair + index, output.format)
                    : append_links(text, links);
    text += '\n';
    return (pair != nullptr ? pair->links : links).size();
  };
  DecoderSettings settings = output.links;
  settings.directions = directions.source || directions.target;
  align_batches<LinesOfLinks>(
      source, model, settings,
      [&](const Batch& batch, const DecodedPair& alignment, LinesOfLinks& lines) {
        lines.link_count += add_line(batch, alignment.pair, alignment.links, lines.text);
        for (const Side given : both_sides) {
          if (!directions[given]) continue;
          add_line(batch, alignment.pair,
                   alignment.directions != nullptr ? (*alignment.directions)[given] : Links(),
                   lines.directions[given]);
        }
      },
      [&](const Batch&, LinesOfLinks& lines) {
        for (const Side given : both_sides) {
          if (directions[given]) directions[given](std::exchange(lines.directions[given], {}));
        }
        sink(lines.text);
        lines.text.clear();
        link_count += std::exchange(lines.link_count, 0);
      });
  return link_count;
}

}  // namespace interlin::aligner
