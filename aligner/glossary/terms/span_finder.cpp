#include "aligner/glossary/terms/span_finder.hpp"

#include <algorithm>

namespace interlin::aligner {

void SpanFinder::link(BySide<std::uint32_t> positions, float probability) {
  for (const Side side : both_sides) {
    Reach& reach = reaches_[side][positions[side]];
    reach.add({positions[other(side)], positions[other(side)] + 1});
    reach.probability = std::max(reach.probability, probability);
  }
}

void SpanFinder::take(const LinkedPairs::Pair& pair) {
  pair_ = pair;
  for (const Side side : both_sides) reaches_[side].assign(pair.tokens[side].size(), {});
  for (const auto& [positions, probability] : pair.links) {
    const bool joins_mark = line(Side::source)[positions.source].is_mark !=
                            line(Side::target)[positions.target].is_mark;
    if (!joins_mark) link({positions.source, positions.target}, probability);
  }
  for (const Side side : both_sides) {
    for (std::uint32_t position = 0; position < reaches_[side].size(); ++position)
      link_companions(side, position);
  }
}

/// A companion counts a few words away too: without it, the rest would be half a translation.
void SpanFinder::link_companions(Side side, std::uint32_t position) {
  constexpr std::uint32_t distance = 3;
  const text::WordId word = line(side)[position].word;
  const Reach reach = reaches_[side][position];
  if (word == no_word || !corpus_.has_companions(side, word) || reach.run.size() == 0) return;
  const Line others = line(other(side));
  for (std::uint32_t near = reach.run.first - std::min(reach.run.first, distance);
       near < std::min(reach.run.end + distance, others.size()); ++near) {
    Reach& back = reaches_[other(side)][near];
    // A link to the function word next door, as of "не" to the "to" in "unable to", is an accident.
    const bool is_free = back.run.size() == 0 ||
                         (near < reach.run.first && back.run == Run{position + 1, position + 2} &&
                          line(side).is_function_word(position + 1));
    if (!is_free || !corpus_.is_companion(other(side), others[near].word, word)) continue;
    back = {};
    link(side == Side::source ? BySide<std::uint32_t>{position, near}
                              : BySide<std::uint32_t>{near, position},
         reach.probability);
  }
}

bool SpanFinder::is_dispensable(Side side, std::uint32_t extra, std::uint32_t kept) const {
  const Line own = line(side);
  const Line others = line(other(side));
  const Run back = reach_of(side, extra);
  // In a script without spaces, what looks like a function word may be a piece of a word.
  if (text::is_unspaced(text::first_character(own.key(extra))) ||
      (back.size() > 0 && others.is_function_word(back.first)))
    return false;
  const Run partner = reach_of(side, kept).size() > 0 ? reach_of(side, kept) : back;
  return partner.size() > 0 && corpus_.is_dispensable(side, own[extra].word, extra > kept,
                                                      own[kept].word, others[partner.first].word);
}

SpanFinder::Span SpanFinder::find(Side from, Run run) const {
  Reach whole;
  std::uint32_t linked = 0;
  for (const Reach& reach : std::span(reaches_[from]).subspan(run.first, run.size())) {
    whole.add(reach.run);
    whole.probability += reach.probability;
    linked += reach.run.size() > 0 ? 1 : 0;
  }
  if (linked == 0) return {};
  const Line others = line(other(from));
  Span span{whole.run, true, whole.probability / linked};
  while (span.run.size() > 1 && is_dispensable(other(from), span.run.first, span.run.first + 1))
    ++span.run.first;
  while (span.run.size() > 1 && is_dispensable(other(from), span.run.end - 1, span.run.end - 2))
    --span.run.end;
  // A word is no bare number: March is 3 月.
  const auto is_unit = [&](std::uint32_t at) {
    return at < others.size() && text::is_unspaced(text::first_character(others.key(at))) &&
           !others[at].is_mark && text::count_characters(others.key(at)) == 1;
  };
  if (span.run.size() == 1 && line(from)[run.first].word != no_word && is_unit(span.run.end) &&
      text::is_digit(text::last_character(others.key(span.run.first))) &&
      others[span.run.first].word == no_word)
    ++span.run.end;
  while (others.is_glued_before(span.run.first)) --span.run.first;
  while (others.is_glued_before(span.run.end)) ++span.run.end;
  span.is_clean = span.run.size() <= most_run_tokens && !others[span.run.first].is_mark;
  for (std::uint32_t position = span.run.first; span.is_clean && position < span.run.end;
       ++position) {
    const Run back = reaches_[other(from)][position].run;
    span.is_clean = (back.size() == 0 || run.holds(back)) &&
                    (position == span.run.first || others.continues_run(position) ||
                     (run.size() == 1 && others.key(position) == "-"));
  }
  return span;
}

}  // namespace interlin::aligner
