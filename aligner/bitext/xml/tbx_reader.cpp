#include "aligner/bitext/xml/tbx_reader.hpp"

#include <algorithm>
#include <utility>

#include "aligner/bitext/languages.hpp"
#include "interlin/io/xml_parser.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

struct TbxTerm {
  std::string text;
  bool is_forbidden = false;
  bool is_of_other_region = false;
};

class TbxReader : public io::XmlHandler {
 public:
  explicit TbxReader(const BySide<std::string>& languages) {
    for (const Side side : both_sides) {
      if (languages[side].empty()) continue;
      codes_[side] = Language(languages[side]).code;
      regions_[side] = Language(languages[side]).region;
    }
  }

  void start(std::string_view element, const io::XmlAttributes& attributes) override {
    open_.push_back(what_holds(element, attributes));
    if (open_.back() != Holds::other) text_.clear();
    if (text::is_among(element, "termEntry conceptEntry")) {
      concepts_.emplace_back();
      sections_ = 0;
      side_.reset();
    }
    if (text::is_among(element, "langSet langSec")) {
      const Language language(attributes["lang"]);
      side_ = concepts_.empty() ? std::nullopt : side_of(language.code);
      is_of_other_region_ = side_ && !language.region.empty() && !regions_[*side_].empty() &&
                            language.region != regions_[*side_];
      if (side_ && !is_of_other_region_) has_own_region_[*side_] = true;
    }
    if (text::is_among(element, "langSet langSec tig ntig termSec"))
      has_term_ = is_next_forbidden_ = false;
  }

  void characters(std::string_view text) override {
    if (std::ranges::any_of(open_, [](Holds each) { return each != Holds::other; })) text_ += text;
  }

  void end() override {
    const Holds holds = open_.back();
    open_.pop_back();
    const std::string_view text = text::trim(text_);
    if (!side_ || text.empty()) return;
    std::vector<TbxTerm>& terms = concepts_.back()[*side_];
    if (holds == Holds::term) {
      terms.push_back({std::string(text), is_next_forbidden_, is_of_other_region_});
      has_term_ = true;
    }
    const bool forbids = (holds == Holds::ban && says_yes(text)) ||
                         (holds == Holds::status && status_named(text) == TermStatus::forbidden) ||
                         (holds == Holds::note && status_in(text) == TermStatus::forbidden);
    if (forbids) (has_term_ ? terms.back().is_forbidden : is_next_forbidden_) = true;
  }

  TermBase finish() {
    TermBase base{{}, codes_};
    for (auto& terms : concepts_) {
      for (const Side side : both_sides) {
        std::erase_if(terms[side], [&](const TbxTerm& term) {
          return term.is_of_other_region && has_own_region_[side];
        });
      }
      for (const Side side : both_sides)
        terms[side].resize(std::max<std::size_t>(terms[side].size(), 1));
      for (const TbxTerm& source : terms.source) {
        for (const TbxTerm& target : terms.target)
          base.entries.push_back({{source.text, target.text}, target.is_forbidden});
      }
    }
    return base;
  }

 private:
  /// A ban is a field such as "forbidden", which is true or false.
  enum class Holds { term, status, ban, note, other };

  static Holds what_holds(std::string_view element, const io::XmlAttributes& attributes) {
    const std::string type =
        text::fold_case(attributes["type"].empty() ? element : attributes["type"]);
    if (element == "term") return Holds::term;
    if (type.ends_with("status") || type == "normativeauthorization") return Holds::status;
    if (status_named(type) == TermStatus::forbidden) return Holds::ban;
    return text::is_among(element, "termNote descrip note") ? Holds::note : Holds::other;
  }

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
  BySide<std::string> regions_;
  BySide<bool> has_own_region_{};
  std::vector<Holds> open_;
  std::size_t sections_ = 0;
  std::optional<Side> side_;
  bool is_of_other_region_ = false;
  /// Whether a status would be that of the last term.
  bool has_term_ = false;
  bool is_next_forbidden_ = false;
  std::string text_;
  std::vector<BySide<std::vector<TbxTerm>>> concepts_;
};

}  // namespace

TermBase read_tbx(const std::string& path, const BySide<std::string>& languages,
                  const std::string& encoding) {
  TbxReader reader(languages);
  io::XmlParser(io::open_xml(path, encoding), path, reader).parse_all();
  return reader.finish();
}

}  // namespace interlin::aligner
