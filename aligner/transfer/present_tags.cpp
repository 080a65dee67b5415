#include "aligner/transfer/present_tags.hpp"

#include <algorithm>
#include <cstdint>

namespace interlin::aligner {
namespace {

enum class Match { same_in_place, same, namesake_in_place };

bool is_same_tag(const Tag& tag, const Tag& own) {
  return tag.text == own.text ||
         (!tag.identity.empty() && tag.identity == own.identity && tag.kind == own.kind);
}

bool is_namesake(const Tag& tag, const Tag& own) {
  return !tag.name.empty() && tag.name == own.name && tag.kind == own.kind;
}

/// The bytes of the raw text that a tag covers, with its element if it opens one.
Extent covered_by(const Tag& own, const MarkedText& target) {
  const Tag& last = own.is_nested && own.kind == Tag::Kind::opening ? target.tags()[own.mate] : own;
  const auto offset_of = [&](const Tag& tag) -> std::size_t {
    return tag.text.data() - target.raw().data();
  };
  return {offset_of(own), offset_of(last) + last.text.size()};
}

/// Empty if they touch.
std::string_view text_between(Extent first, Extent second, std::string_view text) {
  const std::size_t start = std::min(first.end, second.end);
  return text.substr(start, std::max({start, first.start, second.start}) - start);
}

/// An element must touch the other, and a lone tag may stand beyond a word.
bool is_close(const Tag& tag, std::string_view between) {
  constexpr std::size_t long_word = 40;
  return between.empty() || (tag.kind == Tag::Kind::lone && between.size() <= long_word &&
                             std::ranges::count(between, ' ') <= 2);
}

}  // namespace

std::vector<bool> find_present(const std::vector<Tag>& tags, std::span<const std::size_t> offsets,
                               const MarkedText& target) {
  std::vector<bool> present(tags.size());
  std::vector<bool> is_matched(target.tags().size());
  // The surest matches come first.
  for (const Match match : {Match::same_in_place, Match::same, Match::namesake_in_place}) {
    for (std::size_t own_index = 0; own_index < is_matched.size(); ++own_index) {
      const Tag& own = target.tags()[own_index];
      std::size_t nearest = 0;
      std::size_t least_distance = SIZE_MAX;
      for (std::size_t index = 0; index < tags.size() && !is_matched[own_index]; ++index) {
        const Tag& tag = tags[index];
        if (present[index] || (tag.is_nested && tag.kind == Tag::Kind::closing)) continue;
        if (match == Match::namesake_in_place ? !is_namesake(tag, own) : !is_same_tag(tag, own))
          continue;
        const Extent place{offsets[index], offsets[tag.is_nested ? tag.mate : index]};
        const std::string_view between = text_between(place, covered_by(own, target), target.raw());
        if (between.size() >= least_distance || (match != Match::same && !is_close(tag, between)))
          continue;
        nearest = index;
        least_distance = between.size();
      }
      if (least_distance != SIZE_MAX) present[nearest] = is_matched[own_index] = true;
    }
  }
  return present;
}

}  // namespace interlin::aligner
