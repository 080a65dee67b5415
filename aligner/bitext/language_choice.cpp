#include "aligner/bitext/language_choice.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace interlin::aligner {

LanguageChoice::LanguageChoice(std::string_view source, std::string_view target)
    : source_{canonical_tag(source), !source.empty()},
      target_{canonical_tag(target), !target.empty()} {}

void LanguageChoice::suggest_source(std::string_view tag) {
  if (!source_.tag.empty() || tag.empty() || tag.starts_with('*')) return;
  const bool is_target = is_same_language(canonical_tag(tag), target_.tag);
  if (!is_target) source_ = {.tag = canonical_tag(tag), .declared = true};
}

LanguageChoice::Sides LanguageChoice::choose(std::span<const std::string> tags) {
  offered_.insert(tags.begin(), tags.end());
  adopt(source_, target_, tags);
  adopt(target_, source_, tags);
  const Sides sides{find(source_, target_, tags), find(target_, source_, tags)};

  const auto is_third = [&](const std::string& tag) {
    return !is_same_language(tag, source_.tag) && !is_same_language(tag, target_.tag);
  };
  if (!(source_.given && target_.given) && std::ranges::any_of(tags, is_third)) {
    // With the target given, the source that the file itself names settles the matter.
    ambiguous_ = ambiguous_ || !target_.given || !source_.declared;
  }
  return sides;
}

std::string LanguageChoice::advice() const {
  std::vector<std::string> tags(offered_.size());
  std::ranges::transform(offered_, tags.begin(), conventional_tag);
  return fmt::format("choose with {} and {} from: {}", setting("source"), setting("target"),
                     fmt::join(tags, ", "));
}

const Language& LanguageChoice::meaning_of(const std::string& tag) {
  return meanings_.try_emplace(tag, tag).first->second;
}

/// A region that the user names excludes other regions. Two scripts never mix.
bool LanguageChoice::may_stand_for(Wanted& wanted, const std::string& tag) {
  const Language& asked = meaning_of(wanted.tag);
  const Language& offer = meaning_of(tag);
  if (offer.code != asked.code) return false;
  if (wanted.given && !asked.is_bare) {
    return offer.script == asked.script &&
           (asked.region.empty() || offer.region.empty() || offer.region == asked.region);
  }
  if (wanted.script.empty()) wanted.script = offer.script;
  // A bare tag that the user gives, and that the file has too, means just that tag.
  const bool is_settled =
      wanted.given && offered_.contains(wanted.tag) && wanted.script == asked.script;
  ambiguous_ = ambiguous_ || (offer.script != wanted.script && !is_settled);
  return offer.script == wanted.script || !is_settled;
}

/// Gives a side that has no language yet the first one that the other side does not take.
void LanguageChoice::adopt(Wanted& wanted, const Wanted& other, std::span<const std::string> tags) {
  if (!wanted.tag.empty()) return;
  auto found = std::ranges::find_if(
      tags, [&](const std::string& tag) { return !is_same_language(tag, other.tag); });
  if (found == tags.end() && std::ranges::count(tags, other.tag) > 0) {
    found = std::ranges::find_if(tags, [&](const std::string& tag) { return tag != other.tag; });
  }
  if (found != tags.end()) wanted.tag = *found;
}

std::optional<std::size_t> LanguageChoice::find(Wanted& wanted, const Wanted& other,
                                                std::span<const std::string> tags) {
  const auto is_close = [&](const std::string& tag) {
    return tag != other.tag && may_stand_for(wanted, tag);
  };
  const auto close = std::ranges::find_if(tags, is_close);
  auto found = std::ranges::find(tags, wanted.tag);
  if (std::any_of(close, tags.end(),
                  [&](const auto& tag) { return is_close(tag) && tag != *close; })) {
    wanted.exact = true;
    ambiguous_ = ambiguous_ || !(wanted.given || wanted.declared) || found == tags.end();
  }
  if (found == tags.end() && !wanted.exact) found = close;
  if (found == tags.end()) return {};
  if (wanted.as_found != *found) wanted.as_found = wanted.found ? "" : *found;
  wanted.found = true;
  return found - tags.begin();
}

}  // namespace interlin::aligner
