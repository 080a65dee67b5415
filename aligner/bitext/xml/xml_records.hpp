#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/language_choice.hpp"
#include "aligner/bitext/languages.hpp"
#include "aligner/bitext/software_strings.hpp"
#include "interlin/io/xml_parser.hpp"

namespace interlin::aligner {

using io::XmlAttributes;

/// What TMX and XLIFF share: units that hold texts in several languages, with inline codes. A
/// subclass hears the elements, says where units and texts begin, and pairs the texts.
class XmlRecords : public RecordReader, protected io::XmlHandler {
 public:
  bool next(Record& record) override;
  std::string name() const override { return parser_.name(); }
  std::string place() const override { return "line " + std::to_string(current_.line); }
  BySide<std::string> languages() const override { return languages_.chosen(); }

 protected:
  /// One of the unit's texts, by its number, in a language.
  struct Variant {
    std::size_t text;
    std::string language;
  };
  /// A text that is a sentence of a longer one: XLIFF 1.2's `<mrk mtype="seg">`.
  struct SegmentedSentence {
    std::size_t text;
    std::size_t whole;
    std::string id;
  };

  /// `root` names the format's outermost element.
  XmlRecords(const BitextFiles& files, std::string_view root);

  /// Hears of an element that is not inside a text.
  virtual void open(std::string_view element, std::string_view parent,
                    const XmlAttributes& attributes) = 0;
  /// The unit has ended, and is to be given its pairs.
  virtual void close_unit(const std::string& id) = 0;

  /// How many elements are open.
  std::size_t depth() const { return elements_.size(); }
  bool is_in_unit() const { return unit_depth_ > 0; }
  void suggest_source(std::string_view language) { languages_.suggest_source(language); }
  /// The element just opened is a unit. One without an id is known by its number.
  void begin_unit(std::string_view id);
  /// The element just opened is a text of the unit. Returns its number.
  std::size_t begin_text();

  const ParsedRecord::Text& text_at(std::size_t number) const { return unit_.record.texts[number]; }
  const std::vector<SegmentedSentence>& sentences() const { return sentences_; }
  /// Whether a text has words outside its sentences.
  bool has_loose_words(std::size_t text) const { return is_loose_[text]; }

  /// Adds the pair among these variants, and each other one as a segment of its own.
  void add_pairs(const std::string& id, std::span<const Variant> variants, State state);

 private:
  struct Unit {
    ParsedRecord record = {};
    std::size_t line = 0;
  };
  /// An element that is open inside a text.
  enum class Inline { annotation, sentence, wrapper, code, foreign_code, deleted, within_code };

  void start(std::string_view element, const XmlAttributes& attributes) override;
  void end() override;
  void characters(std::string_view text) override;
  Inline start_inline(std::string_view element, const XmlAttributes& attributes);
  void end_inline();
  void end_text();
  void append(std::string_view text, std::optional<Code::Kind> kind = {});
  /// Keeps the bytes up to the tag in hand, or through it, and returns how many there are now.
  std::size_t before_tag() { return (unit_.record.bytes += parser_.take_text_before_tag()).size(); }
  std::size_t through_tag() {
    return (unit_.record.bytes += parser_.take_text_through_tag()).size();
  }
  void hand_over();
  LanguageChoice::Sides sides_among(std::span<const Variant> variants);

  io::XmlParser parser_;
  std::string_view root_;
  LanguageChoice languages_;
  ShortcutFinder shortcuts_;
  std::deque<Unit> ready_;
  Unit current_;
  bool is_finished_ = false;

  std::vector<std::string> elements_;
  std::size_t unit_depth_ = 0;  // 0 outside one.
  std::size_t unit_count_ = 0;
  /// The open unit, or else what has come since the last one.
  Unit unit_;
  std::string id_;
  std::vector<SegmentedSentence> sentences_;
  std::vector<bool> is_loose_;
  /// The open text, and the open sentence in it.
  std::vector<std::size_t> open_texts_;
  std::vector<Inline> inlines_;
  std::size_t code_start_ = 0;
  std::string foreign_code_;
  /// The last unit's languages as it spelled them, and its sides.
  std::vector<std::string> last_languages_;
  LanguageChoice::Sides last_sides_;
};

}  // namespace interlin::aligner
