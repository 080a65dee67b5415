#include "aligner/markup/placement.hpp"

#include <algorithm>
#include <utility>

#include "aligner/markup/counterparts.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

bool is_empty(Extent extent) { return extent.start >= extent.end; }

/// Where siblings go: some tokens of each side, and the bytes of the raw target.
struct Room {
  Extent source;
  Extent target;
  Extent raw;
};

class Placer {
 public:
  explicit Placer(const MarkedPair& pair) : pair_(pair), counterparts_(pair.alignment) {}

  void place_all(std::vector<Mark>& marks, const Room& room) const {
    std::vector<Extent> runs = place_elements(marks, room);
    const auto is_between_siblings = [&](std::size_t gap) {
      return std::ranges::none_of(runs,
                                  [&](Extent run) { return run.start < gap && gap < run.end; });
    };
    for (std::size_t index = 0; index < marks.size(); ++index) {
      Mark& mark = marks[index];
      if (is_empty(runs[index])) runs[index] = place_point(mark, room, is_between_siblings);
      mark.target = {std::clamp(mark.target.start, room.raw.start, room.raw.end),
                     std::clamp(mark.target.end, room.raw.start, room.raw.end)};
    }
    // A point at a word's edge may lie inside an element that takes the punctuation there.
    for (Mark& point : marks) {
      for (const Mark& element : marks) {
        if (is_empty(point.target) && element.target.start < point.target.start &&
            point.target.start < element.target.end)
          point.target = {element.target.end, element.target.end};
      }
    }
    for (std::size_t index = 0; index < marks.size(); ++index) {
      place_all(marks[index].children,
                {source_run(marks[index]), runs[index], marks[index].target});
    }
    std::ranges::stable_sort(
        marks, {}, [](const Mark& mark) { return std::pair(mark.target.start, mark.target.end); });
  }

 private:
  /// The tokens that a mark touches. If none, it is the gap where the mark stands.
  Extent source_run(const Mark& mark) const {
    const std::vector<Extent>& tokens = pair_.tokens.source;
    const std::size_t first =
        std::ranges::upper_bound(tokens, mark.source.start, {}, &Extent::end) - tokens.begin();
    const std::size_t end =
        std::ranges::lower_bound(tokens, mark.source.end, {}, &Extent::start) - tokens.begin();
    return {first, is_empty(mark.source) ? first : std::max(first, end)};
  }

  /// The surest element chooses first. Returns each mark's tokens, which are none if it has no
  /// place.
  std::vector<Extent> place_elements(std::vector<Mark>& marks, const Room& room) const {
    std::vector<Extent> runs(marks.size());
    std::vector<bool> is_taken(pair_.tokens.target.size());
    const auto find = [&](std::size_t index) {
      return counterparts_.of_run(
          source_run(marks[index]), room.target,
          [&](std::size_t token) { return !is_taken[token]; },
          [&](std::size_t token) { return group_of(token); });
    };
    std::vector<std::pair<double, std::size_t>> order;
    for (std::size_t index = 0; index < marks.size(); ++index) {
      if (!is_empty(source_run(marks[index]))) order.emplace_back(-find(index).score, index);
    }
    std::ranges::sort(order);
    for (const auto& [score, index] : order) {
      Mark& mark = marks[index];
      const Extent own = source_run(mark);
      if (order.size() == 1 && own.start == room.source.start && own.end == room.source.end &&
          (own.end - own.start > 1 || is_whole_words(mark))) {
        runs[index] = room.target;
        mark.target = room.raw;
        continue;
      }
      const Counterparts::Found found = find(index);
      if (is_empty(found.run)) continue;
      runs[index] = found.run;
      std::fill(is_taken.begin() + found.run.start, is_taken.begin() + found.run.end, true);
      mark.target = pair_.target.raw_extent(trimmed(found.run, mark));
      mark.is_sure = found.is_sure && is_whole_words(mark);
    }
    return runs;
  }

  /// For a lone tag, or an element that has found no words. It keeps to the neighbour that it
  /// touches.
  Extent place_point(Mark& mark, const Room& room, const Counterparts::Allowed& free) const {
    const Extent own = source_run(mark);
    const bool is_first = own.start <= room.source.start;
    const bool is_last = own.start >= room.source.end;
    Counterparts::Found found{is_first ? Extent{room.target.start, room.target.start}
                                       : Extent{room.target.end, room.target.end},
                              0, true};
    std::size_t raw = is_first ? room.raw.start : room.raw.end;
    if (!is_first && !is_last && !is_empty(room.target)) {
      found = counterparts_.of_gap(own.start, room.target, free);
      const std::size_t gap = found.run.start;
      const bool touches_left = pair_.tokens.source[own.start - 1].end == mark.source.start;
      raw = gap == room.target.end || (touches_left && gap > room.target.start)
                ? raw_token(gap - 1).end
                : raw_token(gap).start;
    }
    mark.target = {raw, raw};
    mark.is_sure = found.is_sure && is_empty(own);
    return found.run;
  }

  Extent raw_token(std::size_t token) const {
    return pair_.target.raw_extent(pair_.tokens.target[token]);
  }

  /// A token that an element of the target's own cuts is in no group.
  std::size_t group_of(std::size_t token) const {
    const auto [start, end] = pair_.tokens.target[token];
    return pair_.target.element_at(start) == pair_.target.element_at(end - 1)
               ? pair_.target.element_at(start)
               : Counterparts::no_group;
  }

  /// What a mark leaves out of its first token, and of its last.
  std::pair<std::string_view, std::string_view> left_out(const Mark& mark) const {
    const Extent run = source_run(mark);
    const std::string_view plain = pair_.source.plain();
    const std::size_t start = std::min(pair_.tokens.source[run.start].start, mark.source.start);
    const std::size_t end = std::max(pair_.tokens.source[run.end - 1].end, mark.source.end);
    return {plain.substr(start, mark.source.start - start),
            plain.substr(mark.source.end, end - mark.source.end)};
  }

  bool is_whole_words(const Mark& mark) const {
    const auto [before, after] = left_out(mark);
    return text::is_punctuation(std::string(before).append(after).append("."));
  }

  /// The bytes of a run, without the punctuation that clings to its words, unless the mark has
  /// some.
  Extent trimmed(Extent run, const Mark& mark) const {
    const std::string_view marked =
        std::string_view(pair_.source.plain())
            .substr(mark.source.start, mark.source.end - mark.source.start);
    const std::string_view plain = pair_.target.plain();
    const auto token = [&](std::size_t index) {
      return plain.substr(pair_.tokens.target[index].start,
                          pair_.tokens.target[index].end - pair_.tokens.target[index].start);
    };
    const auto clings = [&](std::string_view whole, std::string_view part) {
      return !text::is_punctuation(whole) && is_sentence_mark(part);
    };
    std::string_view first = token(run.start);
    std::string_view last = token(run.end - 1);
    while (!text::is_punctuation(text::first_characters(marked, 1)) &&
           clings(first, text::first_characters(first, 1)))
      first.remove_prefix(text::first_characters(first, 1).size());
    while (!text::is_punctuation(text::last_characters(marked, 1)) &&
           clings(last, text::last_characters(last, 1)))
      last.remove_suffix(text::last_characters(last, 1).size());
    const Extent bytes{static_cast<std::size_t>(first.data() - plain.data()),
                       static_cast<std::size_t>(last.data() + last.size() - plain.data())};
    const bool is_balanced =
        pair_.target.element_at(bytes.start) == pair_.target.element_at(bytes.end - 1);
    return is_balanced
               ? bytes
               : Extent{pair_.tokens.target[run.start].start, pair_.tokens.target[run.end - 1].end};
  }

  static bool is_sentence_mark(std::string_view character) {
    const char32_t code = text::first_character(character);
    return text::ends_sentence(code) || text::is_quotation_mark(code) || text::is_closing(code) ||
           text::is_among(character, ", : ( [ ¿ ¡");
  }

  const MarkedPair& pair_;
  Counterparts counterparts_;
};

}  // namespace

void place(std::vector<Mark>& marks, const MarkedPair& pair) {
  Placer(pair).place_all(marks, {{0, pair.tokens.source.size()},
                                 {0, pair.tokens.target.size()},
                                 {0, pair.target.raw().size()}});
}

}  // namespace interlin::aligner
