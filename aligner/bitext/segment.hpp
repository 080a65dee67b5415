#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "interlin/aligner/side.hpp"
#include "interlin/io/tables/row.hpp"
#include "interlin/options/names.hpp"

// A reader makes each segment once, and nothing changes it afterwards. Every writer takes its text
// as it is; only the tokens that a model sees go without its codes.

namespace interlin::aligner {

inline constexpr std::size_t max_side_bytes = std::size_t{1} << 20;

constexpr std::string_view name_of(Side side) { return side == Side::source ? "source" : "target"; }

/// The bytes of a text from `start` up to `end`.
struct Extent {
  std::size_t start = 0;
  std::size_t end = 0;

  std::string_view of(std::string_view text) const { return text.substr(start, end - start); }
};

/// A stretch of a text that belongs to no word.
struct Code {
  enum class Kind : std::uint32_t {
    /// An inline code of TMX or XLIFF, in their XML. Half of a pair may stand inside a word; a lone
    /// one may be a line break, so it ends a word.
    paired,
    lone,
    /// What marks a menu's shortcut key: the `_` of `Sa_ve`, or a whole `(&S)`.
    shortcut
  };

  std::uint32_t start = 0;
  std::uint32_t end = 0;
  Kind kind = Kind::paired;

  bool is_inline() const { return kind != Kind::shortcut && end > start; }
};

/// Whether a segment is a pair to align, and if not, why.
enum class State : std::uint8_t {
  pair,
  /// It takes a pair's place, with an empty result.
  bad_line,
  // Sound text, of which a model can learn nothing.
  empty_side,
  repeated,
  key,
  branches,
  // A target that nobody has confirmed as the translation.
  not_started,
  partly_translated,
  fuzzy,
  rejected,
  obsolete,
  not_for_translation,
  // Text that has no place in a pair.
  no_plural_rule,
  other_plural_form,
  other_language
};

inline const Names<State> state_names = {
    {"bad line", State::bad_line},
    {"untranslated", State::not_started},
    {"untranslated", State::empty_side},
    {"repeated", State::repeated},
    {"with an identifier as source", State::key},
    {"with plural or select branches", State::branches},
    {"partly translated", State::partly_translated},
    {"fuzzy", State::fuzzy},
    {"rejected", State::rejected},
    {"obsolete", State::obsolete},
    {"not for translation", State::not_for_translation},
    {"with plural forms but no Plural-Forms", State::no_plural_rule},
    {"in other plural forms", State::other_plural_form},
    {"in other languages", State::other_language}};

/// A format that could not mark these would pass them off as translations.
constexpr bool is_draft(State state) {
  return state >= State::not_started && state <= State::not_for_translation;
}

/// A text and its translation, as they were written.
struct Segment {
  /// What ties a result to its segment, in formats where its position does not.
  std::string_view id = {};
  BySide<std::string_view> text = {};
  /// In order. Placeholders are not among them: `segment::markup_length` tells those by their form.
  BySide<std::span<const Code>> codes = {};
  /// For tagged text: a part of speech for each token, between spaces.
  BySide<std::string_view> tags = {};
  State state = State::pair;
  /// It is the singular of a message that counts something.
  bool is_singular = false;
  /// For a bad line: where it is, and what is wrong with it.
  std::string_view problem = {};
  /// The bytes of its record, and in XML, where in those each side is.
  std::string_view bytes = {};
  BySide<Extent> places = {};

  /// Whether it has a position among the pairs, and so a result.
  bool counts() const { return state == State::pair || state == State::bad_line; }
  /// A side without its codes, which `buffer` may be used to hold. A bad line has nothing.
  std::string_view words(Side side, std::string& buffer) const;
};

/// A piece of a file that stands or falls as one: a line, a row, a unit or an entry. One without
/// segments is what lies around the others, such as a header. A file is its records end to end.
struct Record {
  /// In UTF-8. None in a workbook, in two files or in memory.
  std::string_view bytes = {};
  std::span<const Segment> segments = {};
  /// For a table's row: its cells, the two that hold the pair, and whether it is the header.
  std::span<const io::Cell> cells = {};
  BySide<std::size_t> columns = {};
  bool is_header = false;
};

inline std::string_view Segment::words(Side side, std::string& buffer) const {
  if (state == State::bad_line) return {};
  if (codes[side].empty()) return text[side];
  buffer.clear();
  std::size_t copied = 0;
  for (const Code& code : codes[side]) {
    buffer += Extent{copied, code.start}.of(text[side]);
    if (code.kind == Code::Kind::lone) buffer += ' ';
    copied = code.end;
  }
  return buffer += text[side].substr(copied);
}

}  // namespace interlin::aligner
