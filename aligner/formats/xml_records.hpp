#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/formats/formats.hpp"
#include "aligner/formats/language_choice.hpp"
#include "aligner/formats/languages.hpp"
#include "interlin/document/xml_parser.hpp"

namespace interlin::aligner {

using document::XmlAttributes;

/// What TMX and XLIFF share: units that hold a text in several languages, with inline codes. A
/// subclass hears the elements, and says where units and texts begin and end.
class XmlRecords : public RecordReader, protected document::XmlHandler {
 public:
  bool next(Record& record) override;
  std::string name() const override { return parser_.name(); }
  std::string place() const override { return "line " + std::to_string(current_.line); }
  BySide<std::string> languages() const override { return languages_.chosen(); }
  std::string closing_frame() const override {
    return frame_ + std::string(parser_.rest_of_text());
  }

 protected:
  /// `root` names the format's outermost element.
  XmlRecords(const BitextFiles& files, std::string_view root);

  /// Hears of an element that is not inside a text.
  virtual void open(std::string_view element, std::string_view parent,
                    const XmlAttributes& attributes) = 0;

  /// How many elements are open.
  std::size_t depth() const { return elements_.size(); }
  void suggest_source(std::string_view language) { languages_.suggest_source(language); }
  /// The element just opened is a unit. One without an id is known by its number.
  void begin_unit(std::string_view id);
  /// The element just opened is the unit's text in this language.
  void begin_text(std::string_view language);
  void reject_unit(std::string_view reason) {
    if (!keeps_markup_ || reason == "not for translation") rejection_ = reason;
  }

 private:
  struct Pair {
    std::string id;
    std::string source;
    std::string target;
    std::size_t line = 0;
    std::string whole;
    std::string frame;
    std::string marked_source = {};
  };

  void start(std::string_view element, const XmlAttributes& attributes) override;
  void end() override;
  void characters(std::string_view text) override;
  void start_inline(std::string_view element, const XmlAttributes& attributes);
  void end_unit();
  void end_marked_unit(std::optional<std::size_t> source, std::optional<std::size_t> target);

  document::XmlParser parser_;
  std::string_view root_;
  LanguageChoice languages_;
  std::deque<Pair> ready_;
  Pair current_;

  std::vector<std::string> elements_;
  // The depths at which the open unit, text and inline code began; 0 outside one.
  std::size_t unit_depth_ = 0;
  std::size_t text_depth_ = 0;
  std::size_t code_depth_ = 0;
  bool in_empty_segment_ = false;  // A sentence inside the text has begun, and holds nothing yet.

  std::size_t unit_count_ = 0;
  Pair unit_;
  std::string frame_;
  std::vector<std::string> tags_;
  std::vector<std::string> texts_;
  /// Where in the whole unit each of its texts starts and ends.
  std::vector<std::pair<std::size_t, std::size_t>> extents_;
  std::string_view rejection_;
  bool keeps_markup_;
};

}  // namespace interlin::aligner
