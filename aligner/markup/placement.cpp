#include "aligner/markup/placement.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "aligner/markup/counterparts.hpp"
#include "aligner/markup/word_parts.hpp"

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
  explicit Placer(const MarkedPair& pair)
      : pair_(pair), pieces_(pair), counterparts_(pieces_.links, pieces_.extents.target.size()) {}

  void place_whole(std::vector<Mark>& marks) const {
    place_all(marks, {{0, pieces_.extents.source.size()},
                      {0, pieces_.extents.target.size()},
                      {0, pair_.target.raw().size()}});
  }

 private:
  void place_all(std::vector<Mark>& marks, const Room& room) const {
    if (marks.empty()) return;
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
    restore_order(marks, runs);
    for (std::size_t index = 0; index < marks.size(); ++index) {
      place_all(marks[index].children,
                {source_run(marks[index]), runs[index], marks[index].target});
    }
    std::ranges::stable_sort(
        marks, {}, [](const Mark& mark) { return std::pair(mark.target.start, mark.target.end); });
  }

  /// The tokens that a mark touches. If none, it is the gap where the mark stands.
  Extent source_run(const Mark& mark) const {
    const std::vector<Extent>& tokens = pieces_.extents.source;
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
    std::vector<bool> is_taken(pieces_.extents.target.size());
    const auto find = [&](std::size_t index) {
      return counterparts_.of_run(
          source_run(marks[index]), room.target,
          [&](std::size_t token) { return !is_taken[token]; },
          [&](std::size_t token) { return group_of(token); });
    };
    std::vector<std::pair<double, std::size_t>> order;
    for (std::size_t index = 0; index < marks.size(); ++index) {
      if (!is_empty(source_run(marks[index])))
        order.emplace_back(marks.size() > 1 ? -find(index).score : 0, index);
    }
    std::ranges::sort(order);
    for (const auto& [score, index] : order) {
      Mark& mark = marks[index];
      const Extent own = source_run(mark);
      if (order.size() == 1 && own.start == room.source.start && own.end == room.source.end &&
          (own.end - own.start > 1 || words_of(mark).are_whole())) {
        runs[index] = room.target;
        mark.target = room.raw;
        continue;
      }
      const Counterparts::Found found = find(index);
      if (is_empty(found.run)) continue;
      runs[index] = found.run;
      std::fill(is_taken.begin() + found.run.start, is_taken.begin() + found.run.end, true);
      fit(mark, found);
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
      const bool touches_left = pieces_.extents.source[own.start - 1].end == mark.source.start;
      raw = gap == room.target.end || (touches_left && gap > room.target.start)
                ? raw_token(gap - 1).end
                : raw_token(gap).start;
    }
    mark.target = {raw, raw};
    mark.is_sure = found.is_sure && is_empty(own);
    return found.run;
  }

  Extent raw_token(std::size_t token) const {
    return pair_.target.raw_extent(pieces_.extents.target[token]);
  }

  /// A token that an element of the target's own cuts is in no group.
  std::size_t group_of(std::size_t token) const {
    const auto [start, end] = pieces_.extents.target[token];
    return pair_.target.element_at(start) == pair_.target.element_at(end - 1)
               ? pair_.target.element_at(start)
               : Counterparts::no_group;
  }

  /// The bytes of the plain source that a mark's pieces cover.
  Extent source_words(const Mark& mark) const {
    const Extent run = source_run(mark);
    return {std::min(pieces_.extents.source[run.start].start, mark.source.start),
            std::max(pieces_.extents.source[run.end - 1].end, mark.source.end)};
  }

  MarkedWords words_of(const Mark& mark) const {
    const std::string_view plain = pair_.source.plain();
    const Extent whole = source_words(mark);
    return {Extent{whole.start, mark.source.start}.of(plain), mark.source.of(plain),
            Extent{mark.source.end, whole.end}.of(plain)};
  }

  /// Gives a mark the bytes of a run, or those that stand for it within the words at its ends.
  void fit(Mark& mark, const Counterparts::Found& found) const {
    const std::string_view plain = pair_.target.plain();
    const Extent first = pieces_.extents.target[found.run.start];
    const Extent last = pieces_.extents.target[found.run.end - 1];
    const Extent whole{first.start, last.end};
    const Extent own = source_run(mark);
    const auto [fitted, is_exact] =
        fit_to_words(words_of(mark), {whole.of(plain), first.of(plain), last.of(plain),
                                      counterparts_.shared_with(found.run.start, own).first,
                                      counterparts_.shared_with(found.run.end - 1, own).second});
    const auto start = static_cast<std::size_t>(fitted.data() - plain.data());
    const Extent bytes{start, start + fitted.size()};
    const bool is_balanced =
        pair_.target.element_at(bytes.start) == pair_.target.element_at(bytes.end - 1);
    mark.target = pair_.target.raw_extent(is_balanced ? bytes : whole);
    mark.is_sure = is_exact || (found.is_sure && words_of(mark).are_whole());
  }

  /// Deals the places of the marks that must stay in order out again, if they have not.
  static void restore_order(std::vector<Mark>& marks, std::vector<Extent>& runs) {
    std::vector<std::size_t> fixed;
    std::vector<std::pair<Extent, Extent>> places;
    for (std::size_t index = 0; index < marks.size(); ++index) {
      if (!marks[index].keeps_order) continue;
      fixed.push_back(index);
      places.emplace_back(marks[index].target, runs[index]);
    }
    const auto position = [](const auto& place) {
      return std::pair(place.first.start, place.first.end);
    };
    if (std::ranges::is_sorted(places, {}, position)) return;
    std::ranges::stable_sort(places, {}, position);
    for (std::size_t rank = 0; rank < fixed.size(); ++rank) {
      std::tie(marks[fixed[rank]].target, runs[fixed[rank]]) = places[rank];
      marks[fixed[rank]].is_sure = false;
    }
  }

  const MarkedPair& pair_;
  Pieces pieces_;
  Counterparts counterparts_;
};

}  // namespace

void place(std::span<std::vector<Mark>> layers, const MarkedPair& pair) {
  const Placer placer(pair);
  for (std::vector<Mark>& marks : layers) placer.place_whole(marks);
}

}  // namespace interlin::aligner
