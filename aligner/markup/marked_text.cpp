#include "aligner/markup/marked_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aligner/markup/tag_scanner.hpp"
#include "interlin/document/markup/html.hpp"
#include "interlin/error.hpp"
#include "interlin/segment/markup.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// The bytes of the reference to a character that `text` starts with, or 0.
std::size_t reference_length(std::string_view text) {
  return text.starts_with('&') ? segment::markup_length(text, 0) : 0;
}

bool parts_words(const Tag& tag) {
  return tag.kind == Tag::Kind::lone || document::is_html_block(tag.key);
}

}  // namespace

MarkedText::MarkedText(std::string_view raw, Markup markup) : raw_(raw) {
  std::size_t false_starts = 0;
  for (std::size_t at = 0; at < raw.size();) {
    const bool is_special = markup != Markup::none && (raw[at] == '<' || raw[at] == '&');
    const std::size_t size = is_special ? read_special(at, markup) : 0;
    false_starts += is_special && size == 0 && raw[at] == '<' ? 1 : 0;
    if (tags_.size() + false_starts > most_tags)
      throw Error(
          fmt::format("there are more than the limit of {} tags; split the pair", most_tags));
    if (size == 0) add(raw.substr(at, 1), {at, at + 1});
    at += std::max<std::size_t>(size, 1);
  }
  pair_tags();
  mark_elements();
}

/// Returns how many bytes it has taken.
std::size_t MarkedText::read_special(std::size_t at, Markup markup) {
  constexpr std::string_view cdata = "<![CDATA[";
  constexpr std::size_t longest_reference = 32;
  const std::string_view rest = raw_.substr(at);
  if (markup == Markup::codes && rest.starts_with(cdata)) {
    const std::size_t end = at + std::min(rest.find("]]>"), rest.size());
    cdata_.push_back({at + cdata.size(), end});
    for (std::size_t inside = at + cdata.size(); inside < end; ++inside)
      add(raw_.substr(inside, 1), {inside, inside + 1});
    return end + 3 - at;
  }
  if (rest[0] == '&') {
    std::string reference(rest.substr(0, reference_length(rest)));
    std::size_t size = reference.size();
    // A memory of web pages escapes their references once more.
    if (const std::string inner = "&" + std::string(rest.substr(size, longest_reference));
        markup == Markup::codes && reference == "&amp;" && reference_length(inner) > 0) {
      reference = inner.substr(0, reference_length(inner));
      size += reference.size() - 1;
    }
    if (size > 0) add(document::decode_html_reference(reference), {at, at + size});
    return size;
  }
  std::optional<Tag> tag = scan_tag(rest, markup);
  if (!tag) return 0;
  tag->offset = plain_.size();
  const std::size_t end = at + tag->text.size();
  const auto is_in_word = [](char32_t character) {
    return text::is_letter(character) || text::is_digit(character);
  };
  if (parts_words(*tag) && !plain_.empty() && plain_.back() != ' ' &&
      is_in_word(text::first_character(raw_.substr(end))))
    add(" ", {end, end});
  return tags_.emplace_back(std::move(*tag)).text.size();
}

void MarkedText::add(std::string_view text, Extent origin) {
  plain_ += text == "\n" || text == "\r" ? " " : text;
  origins_.resize(plain_.size(), {origin.start, origin.end, Tag::no_mate});
}

/// Of two pairs that overlap, the one that closes first is an element.
void MarkedText::pair_tags() {
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < tags_.size(); ++index) {
    Tag& tag = tags_[index];
    if (tag.kind == Tag::Kind::opening) {
      tag.is_nested = true;
      open.push_back(index);
    }
    const auto found = std::find_if(open.rbegin(), open.rend(),
                                    [&](std::size_t other) { return tags_[other].key == tag.key; });
    if (tag.kind != Tag::Kind::closing || found == open.rend()) continue;
    tag.mate = *found;
    tags_[tag.mate].mate = index;
    tag.is_nested = tags_[tag.mate].is_nested;
    for (auto inner = open.rbegin(); inner != found && tag.is_nested; ++inner)
      tags_[*inner].is_nested = false;
    open.erase(std::next(found).base());
  }
  for (const std::size_t unclosed : open) tags_[unclosed].is_nested = false;
}

void MarkedText::mark_elements() {
  std::vector<std::size_t> open{Tag::no_mate};
  std::size_t offset = 0;
  for (std::size_t index = 0; index < tags_.size(); ++index) {
    for (; offset < tags_[index].offset; ++offset) origins_[offset].element = open.back();
    if (!tags_[index].is_nested) continue;
    tags_[index].kind == Tag::Kind::opening ? open.push_back(index) : open.pop_back();
  }
}

bool MarkedText::is_in_cdata(std::size_t raw_offset) const {
  return std::ranges::any_of(cdata_, [&](Extent section) {
    return section.start <= raw_offset && raw_offset <= section.end;
  });
}

}  // namespace interlin::aligner
