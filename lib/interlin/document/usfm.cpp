#include "interlin/document/usfm.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <absl/strings/str_replace.h>

#include "interlin/document/collector.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

using text::is_among;

// Markers, without the digit of their level.
constexpr std::string_view usfm_settings =
    "id ide usfm sts rem h toc toca cp cl r mr sr io restore periph";
constexpr std::string_view usfm_headings =
    "mt mte ms s sp sd d cd qa qd imt imte is ip ipi im imi ipq imq ipr iq ili iot iex ie lit";
constexpr std::string_view usfm_paragraphs =
    "p m po pr cls pmo pm pmc pmr pi mi pc ph b li lh lf lim tr";
constexpr std::string_view usfm_lines = "q qr qc qm nb tc tcr th thr";
constexpr std::string_view usfm_notes = "f fe ef x ex fig va vp ca rq cat esb";

/// A marker, such as `\v` or `\wj*`, with the text up to the next.
struct Stretch {
  std::string_view marker;
  bool is_end = false;
  std::string_view text = {};
};

/// `rest` starts with a backslash.
Stretch take_stretch(std::string_view& rest) {
  std::string_view whole = rest.substr(0, rest.find('\\', 1));
  rest.remove_prefix(whole.size());
  whole.remove_prefix(whole.starts_with("\\+") ? 2 : 1);
  std::string_view name =
      whole.substr(0, whole.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"));
  const std::string_view marker = name.substr(0, name.find_first_of("0123456789"));
  if (is_among(marker, "c v")) name = marker;  // A number is no level here.
  whole.remove_prefix(name.size());
  const bool is_end = whole.starts_with('*');
  if (is_end || whole.starts_with(' ')) whole.remove_prefix(1);
  // Attributes follow a bar. Elsewhere it is text, as some write it for a danda.
  const std::size_t bar = whole.find('|');
  const bool takes_attributes =
      name.find('-') != std::string_view::npos || is_among(marker, "w wl tl rb jmp xt ref vid");
  if ((takes_attributes && !is_end) || rest.starts_with("\\w*") ||
      whole.find("=\"", bar) != std::string_view::npos)
    whole = whole.substr(0, bar);
  return {marker, is_end, whole};
}

std::string_view take_word(std::string_view& text) {
  text = text::trim_start(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t\n"));
  text.remove_prefix(word.size());
  return word;
}

/// Takes "3", "3a" or "3-5", in which right-to-left text has marks of direction. What follows is
/// text, even without a space.
std::string_view take_numbering(std::string_view& text) {
  text = text::trim_start(text);
  const std::string_view run = text.substr(0, text.find_first_not_of("0123456789abcdef,-–\u200F"));
  const std::string_view numbering = run.substr(0, run.find_last_of("0123456789") + 1);
  text.remove_prefix(numbering.size());
  const bool has_part = text.substr(0, 1).find_first_of("abcdef") == 0 &&
                        !text::is_letter(text::first_character(text.substr(1)));
  text = text::trim_start(text.substr(has_part ? 1 : 0));
  return numbering;
}

class UsfmReader {
 public:
  UsfmReader(std::string_view text, const std::string& name) : text_(text), name_(name) {}

  /// Calls `visit(marker, text, is_heading)` for all that is read aloud or heads it.
  template <class Visit>
  void read(Visit visit) {
    std::string_view rest = text::trim_start(text_);
    if (!rest.empty() && !rest.starts_with('\\'))
      fail(rest, "found no marker such as \\id, with which USFM starts");
    while (!rest.empty()) {
      Stretch stretch = take_stretch(rest);
      if (!passes_notes(stretch)) continue;
      if (!stretch.is_end) follow(stretch);
      if (kind_ == Kind::setting) continue;
      visit(stretch.is_end ? "" : stretch.marker,
            absl::StrReplaceAll(std::string(stretch.text), {{"~", "\u00A0"}, {"//", " "}}),
            kind_ == Kind::heading);
    }
  }

  /// The one that is being read, without its text.
  const Verse& verse() const { return verse_; }

 private:
  enum class Kind { setting, heading, scripture };

  /// A note that is never closed ends with its verse.
  bool passes_notes(const Stretch& stretch) {
    if (note_.empty()) {
      if (!stretch.is_end && is_among(stretch.marker, usfm_notes)) note_ = stretch.marker;
    } else if ((stretch.is_end && stretch.marker == note_) ||
               is_among(stretch.marker, "v c id esbe")) {
      note_ = {};
    }
    return note_.empty();
  }

  void follow(Stretch& stretch) {
    const std::string_view marker = stretch.marker;
    if (marker == "id") verse_ = {std::string(take_word(stretch.text))};
    if (marker == "c") verse_ = {verse_.book, number_of(take_numbering(stretch.text))};
    if (marker == "v") {
      const std::string_view range = take_numbering(stretch.text);
      verse_.first = number_of(range);
      verse_.last =
          std::max(verse_.first, number_of(range.substr(range.find_last_not_of("0123456789") + 1)));
    }
    if (marker == "c" || is_among(marker, usfm_settings)) kind_ = Kind::setting;
    if (is_among(marker, usfm_headings)) kind_ = Kind::heading;
    if (marker == "v" || is_among(marker, usfm_paragraphs) || is_among(marker, usfm_lines))
      kind_ = Kind::scripture;
  }

  /// What `word` starts with: a part of a verse is "3a".
  std::size_t number_of(std::string_view word) const {
    std::uint16_t number = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), number).ec != std::errc())
      fail(word, "found no number after \\c or \\v");
    return number;
  }

  [[noreturn]] void fail(std::string_view where, std::string_view problem) const {
    throw io::BadLine(name_,
                      1 + std::ranges::count(text_.substr(0, where.data() - text_.data()), '\n'),
                      std::string(problem));
  }

  std::string_view text_;
  const std::string& name_;
  Verse verse_;
  Kind kind_ = Kind::setting;
  std::string_view note_;
};

bool starts_block(std::string_view marker) {
  return is_among(marker, usfm_paragraphs) || is_among(marker, usfm_headings);
}

/// What stands before a stretch's text.
std::string_view gap_at(std::string_view marker) {
  return marker == "v" || is_among(marker, usfm_lines) || starts_block(marker) ? "\n" : "";
}

}  // namespace

Document read_usfm(std::string_view text, const std::string& name, Allowance allowance) {
  Collector collector(std::move(allowance));
  bool was_heading = false;
  UsfmReader(text, name)
      .read([&](std::string_view marker, std::string_view words, bool is_heading) {
        if (std::exchange(was_heading, is_heading) != is_heading || starts_block(marker))
          collector.end_paragraph();
        collector.add_text(gap_at(marker));
        collector.add_text(words);
      });
  return collector.finish();
}

std::vector<Verse> read_verses(const std::string& path, const std::string& encoding) {
  const std::string name = io::input_name(path);
  const std::string text = whole_text(path, encoding);
  std::vector<Verse> verses;
  UsfmReader reader(text, name);
  reader.read([&](std::string_view marker, std::string_view words, bool is_heading) {
    if (marker == "v") verses.push_back(reader.verse());
    if (!is_heading && reader.verse().last > 0)
      verses.back().text.append(gap_at(marker)).append(words);
  });
  for (Verse& verse : verses) {
    Collector collector({});
    collector.add_text(verse.text);
    Document document = collector.finish();
    verse.text = document.paragraphs.empty() ? "" : std::move(document.paragraphs.front().text);
  }
  return verses;
}

}  // namespace interlin::document
