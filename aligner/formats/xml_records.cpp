#include "aligner/formats/xml_records.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "aligner/formats/software_strings.hpp"
#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t max_depth = 256;
constexpr std::size_t max_languages = 1000;

/// Inline elements that hold or stand for the original document's codes. The paired ones may
/// start or end in the middle of a word; the others may be a line break, so they end one.
constexpr std::array<std::string_view, 7> paired_codes = {"bpt", "ept", "it", "bx",
                                                          "ex",  "sc",  "ec"};
constexpr std::array<std::string_view, 4> lone_codes = {"ph", "x", "ut", "cp"};

/// A tracked change, as Trados and memoQ mark one.
bool is_deleted(const XmlAttributes& attributes) {
  return attributes["mtype"] == "x-sdl-deleted" ||
         (attributes["mtype"] == "x-mq-tc" && attributes["tctype"] == "del");
}

}  // namespace

XmlRecords::XmlRecords(const BitextFiles& files, std::string_view root)
    : parser_(document::open_xml(files.paths.front(), files.encoding),
              io::input_name(files.paths.front()), *this),
      root_(root),
      languages_(files.source, files.target),
      keeps_markup_(files.keep_markup) {
  if (files.keep_whole) parser_.keep_text();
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
  if (ready_.empty()) return false;
  current_ = std::move(ready_.front());
  ready_.pop_front();
  record = {.id = current_.id,
            .source = current_.source,
            .target = current_.target,
            .whole = current_.whole,
            .frame = current_.frame,
            .marked_source = current_.marked_source};
  return true;
}

void XmlRecords::begin_unit(std::string_view id) {
  ++unit_count_;
  unit_depth_ = depth();
  unit_.id = id.empty() ? std::to_string(unit_count_) : id;
  unit_.line = parser_.line_number();
  // A unit takes the space before it along, so one that is dropped leaves no empty line.
  frame_ += parser_.take_text_before_tag();
  const std::size_t space = frame_.find_last_not_of(" \t\r\n") + 1;
  unit_.whole = frame_.substr(space);
  frame_.resize(space);
  tags_.clear();
  texts_.clear();
  extents_.clear();
  rejection_ = {};
}

void XmlRecords::begin_text(std::string_view language) {
  if (unit_depth_ == 0) return;
  if (std::max(tags_.size() + 1, languages_.offered().size()) > max_languages) {
    parser_.fail(fmt::format("found more than the limit of {} languages", max_languages));
  }
  text_depth_ = depth();
  tags_.push_back(canonical_tag(language));
  texts_.emplace_back();
  unit_.whole += parser_.take_text_through_tag();
  extents_.emplace_back(unit_.whole.size(), unit_.whole.size());
}

void XmlRecords::start(std::string_view element, const XmlAttributes& attributes) {
  if (elements_.empty() && element != root_) {
    parser_.fail(fmt::format("found <{}> where <{}> was expected; name the file's format with {}",
                             element, root_, setting("bitext_format")));
  }
  if (depth() == max_depth) {
    parser_.fail(fmt::format("elements are nested deeper than the limit of {}", max_depth));
  }
  elements_.emplace_back(element);
  if (text_depth_ > 0) {
    start_inline(element, attributes);
  } else if (depth() == 1) {
    open(element, "", attributes);
  } else {
    open(element, elements_[depth() - 2], attributes);
  }
}

void XmlRecords::start_inline(std::string_view element, const XmlAttributes& attributes) {
  if (code_depth_ > 0) return;
  const bool is_segment = element == "mrk" && attributes["mtype"] == "seg";
  if (is_segment && !texts_.back().ends_with(' ')) characters(" ");
  in_empty_segment_ = is_segment;
  const bool lone = std::ranges::count(lone_codes, element) > 0;
  if (lone) characters(" ");
  if (lone || is_deleted(attributes) || std::ranges::count(paired_codes, element) > 0)
    code_depth_ = depth();
}

void XmlRecords::end() {
  if (std::exchange(in_empty_segment_, false)) reject_unit("partly translated");
  if (depth() == code_depth_) code_depth_ = 0;
  if (depth() == text_depth_) {
    text_depth_ = 0;
    unit_.whole += parser_.take_text_before_tag();
    extents_.back().second = unit_.whole.size();
  }
  if (depth() == unit_depth_) end_unit();
  elements_.pop_back();
}

void XmlRecords::characters(std::string_view text) {
  if (text_depth_ == 0 || code_depth_ > 0) return;
  in_empty_segment_ = false;
  texts_.back() += text;
  if (texts_.back().size() > max_side_bytes) {
    parser_.fail(
        fmt::format("the text is longer than the limit of {} bytes; split it", max_side_bytes));
  }
}

void XmlRecords::end_unit() {
  unit_depth_ = 0;
  const auto [source, target] = languages_.choose(tags_);
  unit_.source = source ? text::trim(texts_[*source]) : "";
  unit_.target = target ? text::trim(texts_[*target]) : "";
  unit_.whole += parser_.take_text_through_tag();
  if (unit_.source.empty() || unit_.target.empty()) rejection_ = "untranslated";
  if (keeps_markup_) return end_marked_unit(source, target);
  if (rejection_.empty()) rejection_ = prepare_software_string(unit_.source, unit_.target);
  if (!rejection_.empty()) {
    leave_out(rejection_);
  } else if (!languages_.ambiguous()) {
    unit_.frame = std::exchange(frame_, {});
    ready_.push_back(unit_);
  }
}

/// All but the target stays in the frame, so that the file comes back whole.
void XmlRecords::end_marked_unit(std::optional<std::size_t> source,
                                 std::optional<std::size_t> target) {
  const std::string whole = std::move(unit_.whole);
  if (!source || !target || !rejection_.empty()) {
    frame_ += whole;
    leave_out(rejection_);
    return;
  }
  const auto text_of = [&](std::size_t index) {
    return whole.substr(extents_[index].first, extents_[index].second - extents_[index].first);
  };
  unit_.marked_source = text_of(*source);
  unit_.whole = text_of(*target);
  unit_.frame = std::exchange(frame_, whole.substr(extents_[*target].second)) +
                whole.substr(0, extents_[*target].first);
  if (!languages_.ambiguous()) ready_.push_back(unit_);
}

}  // namespace interlin::aligner
