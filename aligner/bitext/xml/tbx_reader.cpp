#include "aligner/bitext/xml/tbx_reader.hpp"

#include <algorithm>
#include <utility>

#include "aligner/bitext/languages.hpp"
#include "interlin/io/xml_parser.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

class TbxReader : public io::XmlHandler {
 public:
  explicit TbxReader(const BySide<std::string>& languages) {
    for (const Side side : both_sides) {
      if (!languages[side].empty()) codes_[side] = Language(languages[side]).code;
    }
  }

  void start(std::string_view element, const io::XmlAttributes& attributes) override {
    open_.emplace_back(element);
    if (text::is_among(element, "term termNote")) text_.clear();
    if (text::is_among(element, "langSet langSec"))
      side_ = side_of(Language(attributes["lang"]).code);
  }

  void characters(std::string_view text) override {
    const auto holds_text = [](const std::string& element) {
      return text::is_among(element, "term termNote");
    };
    if (std::ranges::any_of(open_, holds_text)) text_ += text;
  }

  void end() override {
    const std::string element = std::move(open_.back());
    open_.pop_back();
    const std::string_view text = text::trim(text_);
    if (element == "term" && side_ && !text.empty()) terms_[*side_].emplace_back(text);
    const bool is_deprecated =
        element == "termNote" && (text.starts_with("deprecated") || text.starts_with("superseded"));
    if (is_deprecated && side_ == Side::target && !terms_.target.empty())
      terms_.target.back().clear();
    if (!text::is_among(element, "termEntry conceptEntry")) return;
    for (const std::string& source : terms_.source) {
      for (const std::string& target : terms_.target) {
        if (!target.empty()) pairs.push_back({source, target});
      }
    }
    terms_ = {};
    sections_ = 0;
  }

  std::vector<TextPair> pairs;

 private:
  /// Sections whose language is not told go by their order.
  std::optional<Side> side_of(const std::string& code) {
    const std::size_t section = sections_++;
    if (code.empty() || code == undetermined_language)
      return section < 2 ? std::optional(both_sides[section]) : std::nullopt;
    for (const Side side : both_sides) {
      if (codes_[side].empty() && codes_[other(side)] != code) codes_[side] = code;
      if (codes_[side] == code) return side;
    }
    return std::nullopt;
  }

  BySide<std::string> codes_;
  std::vector<std::string> open_;
  std::size_t sections_ = 0;
  std::optional<Side> side_;
  std::string text_;
  BySide<std::vector<std::string>> terms_;
};

}  // namespace

std::vector<TextPair> read_tbx(const std::string& path, const BySide<std::string>& languages,
                               const std::string& encoding) {
  TbxReader reader(languages);
  for (io::XmlParser parser(io::open_xml(path, encoding), path, reader); parser.parse_more();) {
  }
  return std::move(reader.pairs);
}

}  // namespace interlin::aligner
