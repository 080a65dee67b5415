#include "aligner/bitext/xml/xml_records.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/format.h>
#include <unicode/unistr.h>

#include "aligner/bitext/xml/inline_codes.hpp"
#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/text_source.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t max_depth = 256;
constexpr std::size_t max_languages = 1000;
constexpr std::size_t max_unit_bytes = std::size_t{256} << 20;
/// What lies between units is passed on in pieces of this size.
constexpr std::size_t frame_bytes = 1 << 16;

/// A tracked change, as Trados and memoQ mark one.
bool is_deleted(const XmlAttributes& attributes) {
  return attributes["mtype"] == "x-sdl-deleted" ||
         (attributes["mtype"] == "x-mq-tc" && attributes["tctype"] == "del");
}

/// XLIFF 2 spells a character that XML forbids as `<cp hex="0007"/>`.
std::string character_of_hex(std::string_view hex) {
  UChar32 character = 0xFFFD;
  std::from_chars(hex.data(), hex.data() + hex.size(), character, 16);
  std::string bytes;
  return icu::UnicodeString(character).toUTF8String(bytes);
}

}  // namespace

XmlRecords::XmlRecords(const BitextFiles& files, std::string_view root)
    : parser_(io::open_xml(files.paths.front(), files.options.encoding),
              io::input_name(files.paths.front()), *this),
      root_(root),
      languages_(files.options.source, files.options.target) {
  parser_.keep_text();
}

bool XmlRecords::next(Record& record) {
  // An ambiguous file is read to its end, so that the message can list every choice.
  while ((ready_.empty() || languages_.ambiguous()) && parser_.parse_more()) {
  }
  if (ready_.empty() && !languages_.found_both() && languages_.offered().size() >= 2) {
    throw OtherLanguages(fmt::format("{}: does not hold both of the languages asked for; {}",
                                     name(), languages_.advice()));
  }
  if (languages_.ambiguous()) {
    throw Error(fmt::format("{}: holds more than two languages; {}", name(), languages_.advice()));
  }
  if (ready_.empty()) {
    if (std::exchange(is_finished_, true)) return false;
    unit_.record.bytes += parser_.rest_of_text();
    hand_over();
  }
  current_ = std::move(ready_.front());
  ready_.pop_front();
  record = record_of(current_.record);
  return true;
}

void XmlRecords::hand_over() {
  if (!languages_.ambiguous()) ready_.push_back(std::move(unit_));
  unit_ = {};
}

void XmlRecords::begin_unit(std::string_view id) {
  if (is_in_unit()) parser_.fail("found a unit inside another");
  unit_depth_ = depth();
  ++unit_count_;
  id_ = id.empty() ? std::to_string(unit_count_) : id;
  // A unit takes the space before it along, so one that is dropped leaves no empty line.
  before_tag();
  if (const std::size_t space = unit_.record.bytes.find_last_not_of(" \t\r\n") + 1; space > 0) {
    std::string indent = unit_.record.bytes.substr(space);
    unit_.record.bytes.resize(space);
    hand_over();
    unit_.record.bytes = std::move(indent);
  }
  unit_.line = parser_.line_number();
  unit_.record.texts.reserve(2);
  sentences_.clear();
  is_loose_.clear();
}

std::size_t XmlRecords::begin_text() {
  const std::size_t start = through_tag();
  unit_.record.texts.push_back({.place = {start, start}});
  is_loose_.push_back(false);
  return open_texts_.emplace_back(is_loose_.size() - 1);
}

void XmlRecords::end_text() {
  unit_.record.texts[open_texts_.back()].place.end = before_tag();
  open_texts_.pop_back();
}

void XmlRecords::start(std::string_view element, const XmlAttributes& attributes) {
  if (elements_.empty() && element != root_) {
    parser_.fail(fmt::format("found <{}> where <{}> was expected; name the file's format with {}",
                             element, root_, setting("bitext_format")));
  }
  if (depth() == max_depth) {
    parser_.fail(fmt::format("elements are nested deeper than the limit of {}", max_depth));
  }
  if (std::string& bytes = unit_.record.bytes; elements_.empty() && before_tag() > 0) {
    const std::string declared = io::declared_in_xml(bytes);
    if (!declared.empty() && !io::is_same_encoding(declared, "UTF-8"))
      bytes.replace(bytes.find(declared), declared.size(), "UTF-8");
  }
  elements_.emplace_back(element);
  if (!open_texts_.empty()) {
    inlines_.push_back(start_inline(element, attributes));
  } else {
    open(element, depth() == 1 ? "" : std::string_view(elements_[depth() - 2]), attributes);
  }
}

XmlRecords::Inline XmlRecords::start_inline(std::string_view element,
                                            const XmlAttributes& attributes) {
  if (!inlines_.empty() && inlines_.back() >= Inline::code) return Inline::within_code;
  if (is_deleted(attributes)) return Inline::deleted;
  if (element == "cp") append(character_of_hex(attributes["hex"]));
  if (attributes["mtype"] == "seg" && open_texts_.size() == 1) {
    append("", Code::Kind::lone);  // A sentence ends a word, even where no space follows it.
    const std::size_t whole = open_texts_.front();
    sentences_.push_back({begin_text(), whole, std::string(attributes["mid"])});
    return Inline::sentence;
  }
  if (text::is_among(element, "mrk sm em cp")) return Inline::annotation;
  code_start_ = before_tag();
  if (attributes["type"] == foreign_code_type || attributes["ctype"] == foreign_code_type)
    return Inline::foreign_code;
  if (holds_code(element)) return Inline::code;
  through_tag();
  append(std::string_view(unit_.record.bytes).substr(code_start_), Code::Kind::paired);
  return Inline::wrapper;
}

void XmlRecords::end_inline() {
  const Inline ended = inlines_.back();
  inlines_.pop_back();
  if (ended == Inline::sentence) end_text();
  if (ended == Inline::foreign_code) {
    const std::vector<Code> found = find_inline_codes(foreign_code_);
    append(std::exchange(foreign_code_, {}), found.empty() ? Code::Kind::lone : found.front().kind);
  }
  if (ended != Inline::wrapper && ended != Inline::code) return;
  if (ended == Inline::wrapper) code_start_ = before_tag();
  if (through_tag() > code_start_)
    append(std::string_view(unit_.record.bytes).substr(code_start_),
           kind_of_code(elements_.back()));
}

void XmlRecords::end() {
  if (!inlines_.empty()) {
    end_inline();
  } else if (!open_texts_.empty()) {
    end_text();
  } else if (depth() == unit_depth_) {
    unit_depth_ = 0;
    through_tag();
    close_unit(id_);
    hand_over();
  } else if (through_tag() > frame_bytes && !is_in_unit()) {
    hand_over();
  }
  if (unit_.record.bytes.size() > max_unit_bytes)
    parser_.fail(
        fmt::format("the unit is longer than the limit of {} bytes; split it", max_unit_bytes));
  elements_.pop_back();
}

void XmlRecords::characters(std::string_view text) {
  if (!is_in_unit() && before_tag() > frame_bytes) hand_over();
  if (open_texts_.empty()) return;
  if (!inlines_.empty() && inlines_.back() == Inline::foreign_code) foreign_code_ += text;
  if (!inlines_.empty() && inlines_.back() >= Inline::code) return;
  if (open_texts_.size() == 1 && !is_loose_[open_texts_[0]])
    is_loose_[open_texts_[0]] = !text::trim_start(text).empty();
  append(text);
}

void XmlRecords::append(std::string_view text, std::optional<Code::Kind> kind) {
  for (const std::size_t open : open_texts_) {
    ParsedRecord::Text& own = unit_.record.texts[open];
    const auto start = static_cast<std::uint32_t>(own.text.size());
    own.text += text;
    if (own.text.size() > max_side_bytes) {
      parser_.fail(
          fmt::format("the text is longer than the limit of {} bytes; split it", max_side_bytes));
    }
    if (kind) own.codes.push_back({start, static_cast<std::uint32_t>(own.text.size()), *kind});
  }
}

LanguageChoice::Sides XmlRecords::sides_among(std::span<const Variant> variants) {
  if (std::ranges::equal(variants, last_languages_, {}, &Variant::language)) return last_sides_;
  last_languages_.clear();
  std::vector<std::string> tags;
  for (const Variant& variant : variants)
    tags.push_back(canonical_tag(last_languages_.emplace_back(variant.language)));
  if (tags.size() <= max_languages) last_sides_ = languages_.choose(tags);
  if (std::max(tags.size(), languages_.offered().size()) > max_languages)
    parser_.fail(fmt::format("found more than the limit of {} languages", max_languages));
  return last_sides_;
}

void XmlRecords::add_pairs(const std::string& id, std::span<const Variant> variants, State state) {
  const auto [source, target] = sides_among(variants);
  std::vector<ParsedRecord::Text>& texts = unit_.record.texts;
  ParsedRecord::Pair pair{id, {}, State::empty_side};
  if (source) pair.sides.source = variants[*source].text;
  if (target) pair.sides.target = variants[*target].text;
  if (source && target) {
    ParsedRecord::Text& own = texts[variants[*source].text];
    ParsedRecord::Text& other = texts[variants[*target].text];
    if (!is_blank(own) && !is_blank(other)) pair.state = state;
    if (pair.state == State::pair) {
      shortcuts_.mark(own, other);
      pair.state = state_of_message(own, other);
    }
  }
  if (source || target || variants.empty()) unit_.record.pairs.push_back(std::move(pair));
  for (std::size_t index = 0; index < variants.size(); ++index) {
    if (index == source || index == target) continue;
    unit_.record.pairs.push_back(
        {fmt::format("{}/{}", text::first_characters(id, 200), variants[index].language),
         {{}, variants[index].text},
         State::other_language});
  }
}

}  // namespace interlin::aligner
