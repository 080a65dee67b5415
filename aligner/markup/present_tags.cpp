#include "aligner/markup/present_tags.hpp"

#include <algorithm>
#include <cstdint>

namespace interlin::aligner {
namespace {

enum class Match { same_in_place, same, namesake_in_place };

bool is_same_tag(const Tag& tag, const Tag& own) {
  return tag.text == own.text ||
         (!tag.identity.empty() && tag.identity == own.identity &&
          (tag.kind == Tag::Kind::closing) == (own.kind == Tag::Kind::closing));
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

class Matcher {
 public:
  Matcher(const std::vector<Tag>& tags, std::span<const std::size_t> offsets,
          const MarkedText& target)
      : tags_(tags), offsets_(offsets), target_(target), present_(tags.size()) {}

  /// Takes the nearest free tag that matches one of the target's own, if there is any.
  bool take(const Tag& own, Match match) {
    std::size_t nearest = 0;
    std::size_t least_distance = SIZE_MAX;
    for (std::size_t index = 0; index < tags_.size(); ++index) {
      const Tag& tag = tags_[index];
      const bool is_alike =
          match == Match::namesake_in_place ? is_namesake(tag, own) : is_same_tag(tag, own);
      if (!is_alike || present_[index] || (tag.is_nested && tag.kind == Tag::Kind::closing))
        continue;
      const Extent place{offsets_[index], offsets_[tag.is_nested ? tag.mate : index]};
      const std::string_view between = text_between(place, covered_by(own, target_), target_.raw());
      if (between.size() < least_distance && (match == Match::same || is_close(tag, between))) {
        nearest = index;
        least_distance = between.size();
      }
    }
    if (least_distance == SIZE_MAX) return false;
    present_[nearest] = true;
    return true;
  }

  const std::vector<bool>& present() const { return present_; }

 private:
  const std::vector<Tag>& tags_;
  std::span<const std::size_t> offsets_;
  const MarkedText& target_;
  std::vector<bool> present_;
};

}  // namespace

std::vector<bool> find_present(const std::vector<Tag>& tags, std::span<const std::size_t> offsets,
                               const MarkedText& target) {
  Matcher matcher(tags, offsets, target);
  std::vector<bool> is_matched(target.tags().size());
  // The surest matches come first.
  for (const Match match : {Match::same_in_place, Match::same, Match::namesake_in_place}) {
    for (std::size_t own = 0; own < is_matched.size(); ++own)
      is_matched[own] = is_matched[own] || matcher.take(target.tags()[own], match);
  }
  return matcher.present();
}

void mark_present_elsewhere(const std::vector<Tag>& tags, const MarkedText& other_target,
                            std::vector<bool>& present) {
  for (std::size_t index = 0; index < tags.size(); ++index) {
    const auto is_it = [&](const Tag& own) { return is_same_tag(tags[index], own); };
    if (tags[index].identity.starts_with('#') && std::ranges::any_of(other_target.tags(), is_it))
      present[index] = true;
  }
}

std::vector<std::size_t> missing_ends(const std::vector<Tag>& tags, const MarkedText& target,
                                      std::span<const MarkedText> other_targets) {
  std::vector<std::size_t> ends;
  for (const Tag& tag : tags) {
    if (!tag.is_nested || !(tag.text.starts_with("<sc") || tag.text.starts_with("<sm")) ||
        tag.identity.empty())
      continue;
    const auto is_open = [&](const Tag& own) {
      return own.mate == Tag::no_mate && own.kind == tag.kind && is_same_tag(tag, own);
    };
    const auto has_end = [&](const MarkedText& other) {
      return std::ranges::any_of(other.tags(),
                                 [&](const Tag& own) { return is_same_tag(tags[tag.mate], own); });
    };
    if (std::ranges::any_of(target.tags(), is_open) && std::ranges::none_of(other_targets, has_end))
      ends.push_back(tag.mate);
  }
  return ends;
}

}  // namespace interlin::aligner
