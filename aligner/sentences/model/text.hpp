#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/document/document.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::aligner::beads {

/// What the lexicon takes for a word; see lexicon/stems.hpp. Both languages share the numbers.
using Stem = text::WordId;

/// How a sentence is set off from its neighbours.
struct Marks {
  static constexpr std::size_t endings = 16;
  static constexpr std::size_t openings = 4;

  Marks(std::string_view sentence, bool is_first_of_paragraph);

  /// Its last punctuation mark, and whether a quotation closes there.
  std::uint8_t ending = 0;
  /// A capital, a small letter, a quotation mark or dash, or something else.
  std::uint8_t opening = 0;
  bool starts_paragraph = false;
};

/// A document as the model sees it.
class Text {
 public:
  void add(std::string_view sentence, bool starts_paragraph, std::span<const Stem> stems);
  /// For subtitles: call it once for each sentence.
  void add_time(document::Interval time) { times_.push_back(time); }

  std::uint32_t size() const { return marks_.size(); }
  /// The characters, without spaces, of `count` sentences.
  float length(std::uint32_t first, std::uint32_t count = 1) const {
    return length_before_[first + count] - length_before_[first];
  }
  std::span<const Stem> stems(std::uint32_t first, std::uint32_t count = 1) const {
    return {stems_.data() + stems_before_[first], stems_.data() + stems_before_[first + count]};
  }
  const Marks& marks(std::uint32_t sentence) const { return marks_[sentence]; }
  /// Whether some sentences start a paragraph and others do not.
  bool has_paragraphs() const { return paragraphs_ > 1 && paragraphs_ < size(); }
  /// Empty unless these are subtitles.
  std::span<const document::Interval> times() const { return times_; }

  /// Numbers the stems as `to` does, and adds to it those that it lacks.
  void renumber(const text::Vocabulary& from, text::Vocabulary& to);

 private:
  std::vector<Stem> stems_;
  std::vector<std::uint32_t> stems_before_{0};
  std::vector<std::uint32_t> length_before_{0};
  std::vector<Marks> marks_;
  std::vector<document::Interval> times_;
  std::uint32_t paragraphs_ = 0;
};

using Texts = BySide<Text>;

}  // namespace interlin::aligner::beads
