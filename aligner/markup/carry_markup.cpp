#include "aligner/markup/carry_markup.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "aligner/markup/present_tags.hpp"
#include "aligner/markup/tag_scanner.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// The marks of the tags from `next` up to `end`, but for those that are `present` in the target.
std::vector<Mark> marks_of(const std::vector<Tag>& tags, std::size_t next, std::size_t end,
                           const std::vector<bool>& present) {
  std::vector<Mark> marks;
  for (; next < end; ++next) {
    const std::size_t last = tags[next].is_nested ? tags[next].mate : next;
    std::vector<Mark> inner = marks_of(tags, next + 1, last, present);
    if (present[next]) {
      std::ranges::move(inner, std::back_inserter(marks));
    } else {
      const bool keeps_order =
          tags[next].keeps_order || std::ranges::any_of(inner, &Mark::keeps_order);
      marks.push_back(
          {next, {tags[next].offset, tags[last].offset}, std::move(inner), keeps_order});
    }
    next = last;
  }
  return marks;
}

struct Insertion {
  std::size_t tag;
  std::size_t offset;
  bool is_sure;
};

void list_insertions(const std::vector<Mark>& marks, const std::vector<Tag>& tags,
                     std::vector<Insertion>& insertions) {
  for (const Mark& mark : marks) {
    insertions.push_back({mark.id, mark.target.start, mark.is_sure});
    list_insertions(mark.children, tags, insertions);
    if (tags[mark.id].is_nested) insertions.push_back({tags[mark.id].mate, mark.target.end, true});
  }
}

std::vector<Insertion> place_tags(const MarkedPair& pair, const std::vector<bool>& present) {
  const std::vector<Tag>& tags = pair.source.tags();
  std::vector<Mark> marks = marks_of(tags, 0, tags.size(), present);
  place({&marks, 1}, pair);
  std::vector<Insertion> insertions;
  list_insertions(marks, tags, insertions);
  return insertions;
}

/// Where each tag would go if the target had none of them.
std::vector<std::size_t> trial_offsets(const MarkedPair& pair) {
  std::vector<std::size_t> offsets(pair.source.tags().size());
  for (const Insertion& each : place_tags(pair, std::vector<bool>(offsets.size())))
    offsets[each.tag] = each.offset;
  return offsets;
}

/// The two halves of a pair that is no element were placed one by one, and may have changed places.
void open_before_closing(std::vector<Insertion>& insertions, const std::vector<Tag>& tags) {
  std::vector<Insertion*> seen(tags.size());
  for (Insertion& each : insertions) {
    seen[each.tag] = &each;
    const std::size_t mate = tags[each.tag].mate;
    if (mate != Tag::no_mate && mate > each.tag && seen[mate] != nullptr)
      std::swap(each.tag, seen[mate]->tag);
  }
}

/// The text of each tag. In TMX, `i` joins the halves of a pair within one side, so one that the
/// target's `own` tags use gives way to a new number.
std::vector<std::string> renumbered(const std::vector<Tag>& tags, const std::vector<Tag>& own) {
  const auto number_of = [](const Tag& tag) {
    const bool is_half = tag.text.starts_with("<bpt") || tag.text.starts_with("<ept");
    return is_half ? attribute(tag.text.substr(0, tag.text.find('>')), "i") : "";
  };
  std::set<std::string, std::less<>> taken;
  for (const Tag& tag : own) taken.emplace(number_of(tag));
  std::set<std::string, std::less<>> used = taken;
  for (const Tag& tag : tags) used.emplace(number_of(tag));
  std::map<std::string_view, std::string> replacements;
  std::vector<std::string> texts;
  for (std::size_t next = 1; const Tag& tag : tags) {
    std::string& text = texts.emplace_back(tag.text);
    const std::string_view number = number_of(tag);
    if (number.empty() || !taken.contains(number)) continue;
    while (used.contains(std::to_string(next))) ++next;
    const auto [entry, is_new] = replacements.try_emplace(number, std::to_string(next));
    next += is_new ? 1 : 0;
    text.replace(number.data() - tag.text.data(), number.size(), entry->second);
  }
  return texts;
}

/// Adds a mark under the innermost one that holds it. Returns false if it overlaps another.
bool nest(std::vector<Mark>& marks, const Mark& mark) {
  if (marks.empty() || marks.back().source.end <= mark.source.start) {
    marks.push_back(mark);
    return true;
  }
  return mark.source.end <= marks.back().source.end && nest(marks.back().children, mark);
}

/// The offset of each character of a text, and of its end.
std::vector<std::size_t> character_starts(std::string_view text) {
  std::vector<std::size_t> starts{0};
  for (std::size_t offset = 0; offset < text.size(); starts.push_back(offset))
    text::next_character(text, offset);
  return starts;
}

void read_places(const std::vector<Mark>& marks, std::span<const std::size_t> starts,
                 std::vector<LabelledSpan>& spans) {
  for (const Mark& mark : marks) {
    spans[mark.id].start = std::ranges::lower_bound(starts, mark.target.start) - starts.begin();
    spans[mark.id].end = std::ranges::lower_bound(starts, mark.target.end) - starts.begin();
    spans[mark.id].is_sure = mark.is_sure;
    read_places(mark.children, starts, spans);
  }
}

}  // namespace

MarkedTarget carry_tags(const MarkedPair& pair, std::span<const MarkedText> other_targets) {
  const std::vector<Tag>& tags = pair.source.tags();
  const std::string_view target = pair.target.raw();
  MarkedTarget marked;
  std::vector<bool> present = pair.target.tags().empty()
                                  ? std::vector<bool>(tags.size())
                                  : find_present(tags, trial_offsets(pair), pair.target);
  for (const MarkedText& each : other_targets) mark_present_elsewhere(tags, each, present);
  std::vector<Insertion> insertions = place_tags(pair, present);
  const std::vector<std::string> texts = renumbered(tags, pair.target.tags());
  open_before_closing(insertions, tags);
  std::size_t copied = 0;
  for (const auto& [tag, offset, is_sure] : insertions) {
    marked.text += target.substr(copied, offset - copied);
    copied = offset;
    marked.text +=
        pair.target.is_in_cdata(offset) ? fmt::format("]]>{}<![CDATA[", texts[tag]) : texts[tag];
    if (!is_sure) marked.doubtful.emplace_back(tags[tag].text);
  }
  marked.text += target.substr(copied);
  for (const std::size_t end : missing_ends(tags, pair.target, other_targets)) {
    marked.text += texts[end];
    marked.doubtful.emplace_back(tags[end].text);
  }
  return marked;
}

std::vector<LabelledSpan> carry_spans(const MarkedPair& pair, std::vector<LabelledSpan> spans) {
  std::vector<std::size_t> order(spans.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(
      order, {}, [&](std::size_t id) { return std::pair(spans[id].start, ~spans[id].end); });
  const std::vector<std::size_t> source_starts = character_starts(pair.source.plain());
  // Spans that overlap are placed apart from each other, in layers.
  std::vector<std::vector<Mark>> layers;
  for (const std::size_t id : order) {
    const Mark mark{id, {source_starts.at(spans[id].start), source_starts.at(spans[id].end)}};
    if (std::ranges::none_of(layers, [&](std::vector<Mark>& layer) { return nest(layer, mark); }))
      layers.push_back({mark});
  }
  place(layers, pair);
  const std::vector<std::size_t> target_starts = character_starts(pair.target.raw());
  for (const std::vector<Mark>& layer : layers) read_places(layer, target_starts, spans);
  return spans;
}

void require_within_source(const std::vector<LabelledSpan>& spans, std::string_view source) {
  if (spans.size() > MarkedText::most_tags)
    throw Error(fmt::format("there are more than the limit of {} spans; split the pair",
                            MarkedText::most_tags));
  const std::size_t length = text::count_characters(source);
  for (const LabelledSpan& span : spans) {
    if (span.start <= span.end && span.end <= length) continue;
    throw Error(fmt::format("a span from {} to {} is not within the source's {} characters",
                            span.start, span.end, length));
  }
}

}  // namespace interlin::aligner
