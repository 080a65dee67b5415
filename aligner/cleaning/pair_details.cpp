#include "aligner/cleaning/pair_details.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "aligner/cleaning/quantities.hpp"
#include "interlin/segment/markup.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view ascii_digits = "0123456789";

/// A conversion is known by its type, whatever its position and its width.
std::string kind_of(std::string_view placeholder) {
  const bool is_named =
      placeholder.find_first_of("({") != std::string_view::npos || placeholder.ends_with('%');
  if (is_named) return std::string(placeholder);
  const bool is_integer =
      std::string_view("diuxXo").find(placeholder.back()) != std::string_view::npos;
  return {'%', is_integer ? 'd' : placeholder.back()};
}

std::set<std::string> placeholders_of(std::string_view text, std::string_view translation) {
  std::set<std::string> found;
  for (std::size_t at = 0; (at = text.find_first_of("%{", at)) != std::string_view::npos;) {
    const std::string_view placeholder = text.substr(at, segment::markup_at(text, at));
    at += text.substr(at).starts_with("%%") ? 2 : std::max<std::size_t>(placeholder.size(), 1);
    // Usage lines put words in braces too, and those are translated.
    if (placeholder.empty() || !text::is_ascii(placeholder) ||
        (placeholder[0] == '{' && placeholder.find('-') < placeholder.find_first_of(":,")))
      continue;
    // Turkish writes 5% as %5.
    const bool is_percentage =
        placeholder.size() == 2 && ascii_digits.find(placeholder[1]) != std::string_view::npos &&
        translation.find(std::string{placeholder[1], '%'}) != std::string_view::npos;
    if (!is_percentage) found.insert(kind_of(placeholder));
  }
  return found;
}

std::size_t count_placeholders(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find_first_of("%{", at)) != std::string_view::npos; ++at)
    count += segment::markup_at(text, at) > 0 ? 1 : 0;
  return count;
}

bool is_markup(std::string_view text) {
  text = text::trim(text);
  if (text.empty()) return false;
  while (!text.empty() && segment::markup_at(text, 0) > 0)
    text = text::trim_start(text.substr(segment::markup_at(text, 0)));
  return text.empty();
}

/// Whether the sides have other placeholders (`%s`, `{name}`), in whatever order.
bool placeholders_differ(std::string_view source, std::string_view target, bool is_singular) {
  std::set<std::string> in_source = placeholders_of(source, target);
  std::set<std::string> in_target = placeholders_of(target, source);
  // Either side of a singular may spell its count out: "one file".
  if (is_singular) {
    in_source.erase("%d");
    in_target.erase("%d");
  }
  return in_source != in_target;
}

}  // namespace

std::string_view name_of(PairScore::Flaw flaw) {
  switch (flaw) {
    case PairScore::Flaw::empty_side:
      return "empty side";
    case PairScore::Flaw::untranslated:
      return "untranslated";
    case PairScore::Flaw::incomplete:
      return "incomplete";
    case PairScore::Flaw::numbers:
      return "numbers differ";
    case PairScore::Flaw::placeholders:
      return "placeholders differ";
    default:
      return "unrelated";
  }
}

PairScore score_segment(const Segment& pair, const DecodedPair& decoded, const Model& model) {
  BySide<std::string> buffers;
  const std::string_view source = pair.words(Side::source, buffers.source);
  const std::string_view target = pair.words(Side::target, buffers.target);
  const std::size_t placeholders = std::min(count_placeholders(source), count_placeholders(target));
  // Sides of markup alone, such as "<none>" and "<aucun>", give no evidence either way.
  const PairScore score = decoded.view == nullptr && is_markup(source) && is_markup(target)
                              ? PairScore{0.5F, PairScore::Flaw::unrelated}
                              : score_pair(decoded, model, placeholders);
  if (score.value < 0.5F) return score;
  const float lowered = 0.49F * score.value;
  if (placeholders_differ(source, target, pair.is_singular))
    return {lowered, PairScore::Flaw::placeholders};
  if (numbers_differ(source, target)) return {lowered, PairScore::Flaw::numbers};
  return score;
}

}  // namespace interlin::aligner
