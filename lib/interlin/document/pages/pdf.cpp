#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "interlin/containers/quantile.hpp"
#include "interlin/document/collector.hpp"
#include "interlin/document/pages/hyphenation.hpp"
#include "interlin/document/pages/pdf_furniture.hpp"
#include "interlin/document/pages/pdf_lines.hpp"
#include "interlin/document/plain_text.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

void require_legible(const std::vector<PrintedPage>& pages, const std::string& name) {
  if (pages.empty())
    throw Error(name + ": has no text, only pictures of it perhaps; run OCR on it first");
  std::size_t all = 0;
  std::size_t legible = 0;
  std::size_t unknown = 0;
  for (const PrintedPage& page : pages) {
    for (const PrintedLine& line : page) {
      for (const char32_t each : text::characters_of(line.text)) {
        all += static_cast<std::size_t>(each != ' ' && each != '.');
        legible += static_cast<std::size_t>(text::is_letter(each) || text::is_digit(each) ||
                                            text::is_mark(each));
        unknown += static_cast<std::size_t>(each == 0xFFFD || (each >= 0x7F && each < 0xA0) ||
                                            (each >= 0xE000 && each < 0xF900));
      }
    }
  }
  if (10 * unknown > all || 2 * legible < all)
    throw Error(
        name +
        ": its text is garbled, as its fonts do not name their letters; run OCR on it first");
}

/// The indices of a page's lines, row by row and from the left.
std::vector<std::size_t> by_position(const PrintedPage& page) {
  std::vector<std::size_t> order(page.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) {
    return std::pair(std::lround(page[index].box.middle() / 2), page[index].box.left);
  });
  return order;
}

/// Where a justified line has wide gaps, poppler makes several of it, and may put them far apart.
void rejoin_lines(PrintedPage& page) {
  for (PrintedLine* start = nullptr; const std::size_t index : by_position(page)) {
    PrintedLine* const line = &page[index];
    const float gap = start == nullptr ? 0 : line->box.left - start->box.right;
    if (gap <= 0 || start->is_from_right || !start->box.is_level_with(line->box) ||
        gap > 3 * start->box.height() || gap + line->box.width() > start->room + 1) {
      start = line;
      continue;
    }
    start->text.append(" ").append(std::exchange(line->text, {}));
    start->room -= gap + line->box.width();
    start->box.right = line->box.right;
  }
  std::erase_if(page, [](const PrintedLine& line) { return line.text.empty(); });
}

/// 3 for "3. Then", or else 0.
int item_number(std::string_view line) {
  const std::size_t digits = line.substr(0, 4).find(". ");
  return digits == std::string_view::npos
             ? 0
             : text::number_in<int>(line.substr(0, digits)).value_or(0);
}

/// That of an item, or a footnote's mark.
bool starts_with_number(std::string_view line) {
  return item_number(line) > 0 ||
         std::u32string_view(U"¹²³⁴⁵⁶⁷⁸⁹").find(text::first_character(line)) !=
             std::u32string_view::npos;
}

/// As in the other formats, a list's numbers are not its text. One that is in no sequence may be a
/// date.
void drop_item_numbers(std::vector<std::string>& paragraphs) {
  std::vector<std::pair<std::string*, int>> items;
  for (std::string& paragraph : paragraphs) {
    if (const int number = item_number(paragraph); number > 0)
      items.emplace_back(&paragraph, number);
  }
  const auto follows = [&](std::size_t index) {
    return index > 0 && index < items.size() && items[index].second == items[index - 1].second + 1;
  };
  for (std::size_t index = 0; index < items.size(); ++index) {
    std::string& paragraph = *items[index].first;
    if (follows(index) || follows(index + 1)) paragraph.erase(0, paragraph.find(' '));
  }
}

/// The height of most of the text, and how wide a full line of it is.
struct Measure {
  float height = 0;
  float width = 0;
};

Measure measure(const std::vector<PrintedPage>& pages) {
  std::vector<float> heights;
  std::vector<float> widths;
  for (const PrintedPage& page : pages) {
    for (const PrintedLine& line : page) {
      heights.insert(heights.end(), 1 + line.text.size() / 20, line.box.height());
      widths.insert(widths.end(), 1 + line.text.size() / 20, line.box.width());
    }
  }
  return heights.empty() ? Measure() : Measure{quantile(heights, 0.5), quantile(widths, 0.75)};
}

/// The main text, the tables or the footnotes, which each go on from page to page.
class TextFlow {
 public:
  TextFlow(const LineJoiner& joiner, Measure usual) : joiner_(joiner), usual_(usual) {}

  void add(const PrintedLine& line) {
    if (last_ == nullptr || !goes_on(*last_, line)) {
      paragraphs_.emplace_back();
    } else if (paragraphs_.back() == last_->text && !is_new_page_ && starts_item(last_->text)) {
      const bool hangs = line.box.left > last_->box.left + 1;
      hanging_[text::first_character(last_->text)] += hangs ? 1 : -1;
    }
    joiner_.append(paragraphs_.back(), line.text);
    last_ = &line;
    is_new_page_ = false;
  }
  void turn_page() { is_new_page_ = true; }
  std::vector<std::string> finish() {
    for (std::string& paragraph : paragraphs_) {
      if (starts_with_bullet(paragraph))
        paragraph.erase(0, text::first_characters(paragraph, 1).size());
    }
    drop_item_numbers(paragraphs_);
    return std::move(paragraphs_);
  }

 private:
  /// A dash may also open a speech, whose later lines are not indented.
  bool starts_with_bullet(std::string_view paragraph) {
    const char32_t mark = text::first_character(paragraph);
    return mark == U'•' || (!text::is_digit(mark) && starts_item(paragraph) && hanging_[mark] > 0);
  }

  bool goes_on(const PrintedLine& line, const PrintedLine& next) const {
    const float height = line.box.height();
    if (starts_item(next.text) || next.text.starts_with("•")) return false;
    const float gap = next.box.left - line.box.right;
    if (!is_new_page_ && line.box.is_level_with(next.box)) return gap < height && gap > -height;
    const bool is_open = !text::ends_in_stop(line.text) || breaks_address(line.text, next.text);
    if (starts_with_number(next.text) && (!is_open || next.box.left < line.box.left - 1))
      return false;
    const bool plainly_goes_on = is_open && text::is_lower_case(text::first_character(next.text));
    const bool is_wide = line.box.width() + next.first_word_width > 0.85F * usual_.width;
    const bool is_same_size = std::abs(next.box.height() - height) < 0.12F * height;
    const bool is_open_prose = is_wide && is_open && height < 1.15F * usual_.height;
    if (!is_same_size && !is_open_prose) return false;
    const bool is_full = line.room < next.first_word_width + height || (plainly_goes_on && is_wide);
    const float step = next.box.top - line.box.top;
    if (line.block == next.block) return is_full && (is_wide || is_open);
    // Across a page or a column, or where poppler has seen two blocks in one.
    const bool is_next =
        is_new_page_ || step < 0 ? is_open : step < (plainly_goes_on ? 2.2F : 1.45F) * height;
    const bool is_cell = next.box.width() + next.room < usual_.width / 2 && !plainly_goes_on &&
                         !text::ends_in_stop(next.text);
    return is_next && is_wide && is_full && (!is_new_page_ || !is_cell);
  }

  const LineJoiner& joiner_;
  Measure usual_;
  std::vector<std::string> paragraphs_;
  /// For each mark that opens items: how many more of those are indented after their first line
  /// than not.
  std::map<char32_t, int> hanging_;
  const PrintedLine* last_ = nullptr;
  bool is_new_page_ = false;
};

/// Where the footnotes start: below the last line that is not in small print.
float top_of_notes(const PrintedPage& page, Measure usual) {
  float top = -1;
  for (const PrintedLine& line : page) {
    if (line.box.height() > 0.88F * usual.height) top = std::max(top, line.box.middle());
  }
  return top < 0 ? HUGE_VALF : top + usual.height;
}

/// One word, a number and a colon, as in "Table 1.2: Packages".
bool is_caption(std::string_view line) {
  const std::string_view label = line.substr(0, line.find(": "));
  const std::string_view number = label.substr(label.find(' ') + 1);
  return label.size() < line.size() && number.size() < label.size() && !number.empty() &&
         number.find_first_not_of("0123456789.") == std::string_view::npos;
}

/// poppler takes a footnote's mark for a part of its first word.
void raise_note_mark(std::string& line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  if (digits == 0 || digits > 2) return;
  const std::u32string word = text::characters_of(text::first_characters(line.substr(digits), 2));
  if (word.size() < 2 || !text::has_case(word[0]) || text::is_lower_case(word[0]) ||
      !text::is_lower_case(word[1]))
    return;
  std::string mark;
  for (std::size_t at = 0; at < digits; ++at) mark += in_position(Role::raised, line.substr(at, 1));
  line.replace(0, digits, mark + ' ');
}

/// The blocks that are cells of tables (narrow ones, side by side), and their captions. A table
/// floats to where there is room, which is not the same place in a translation.
std::set<std::size_t> find_cells(const PrintedPage& page, Measure usual) {
  std::map<std::size_t, float> widths;
  for (const PrintedLine& line : page)
    widths[line.block] = std::max(widths[line.block], line.box.width());
  std::set<std::size_t> cells;
  const PrintedLine* left = nullptr;
  for (const std::size_t index : by_position(page)) {
    const PrintedLine& line = page[index];
    if (widths[line.block] > 0.8F * usual.width) continue;
    if (left != nullptr && left->box.is_level_with(line.box) &&
        line.box.left - left->box.right > 1.2F * line.box.height())
      cells.insert({left->block, line.block});
    left = &line;
  }
  for (std::size_t index = 0; index < page.size() && !cells.empty(); ++index) {
    const bool opens_block = index == 0 || page[index - 1].block != page[index].block;
    if (opens_block && is_caption(page[index].text)) cells.insert(page[index].block);
  }
  return cells;
}

}  // namespace

Document read_pdf(std::string_view bytes, const std::string& name, Allowance allowance) {
  std::size_t pages_without_text = 0;
  std::vector<PrintedPage> pages = read_printed_pages(bytes, name, allowance, pages_without_text);
  require_legible(pages, name);
  const std::size_t furniture = drop_furniture(pages);
  LineJoiner joiner;
  for (PrintedPage& page : pages) {
    rejoin_lines(page);
    for (const PrintedLine& line : page) joiner.learn(line.text);
  }

  const Measure usual = measure(pages);
  TextFlow main(joiner, usual);
  TextFlow tables(joiner, usual);
  TextFlow notes(joiner, usual);
  for (PrintedPage& page : pages) {
    const float top = top_of_notes(page, usual);
    const std::set<std::size_t> cells = find_cells(page, usual);
    for (PrintedLine& line : page) {
      if (line.box.middle() > top) raise_note_mark(line.text);
      TextFlow& prose = line.box.middle() > top ? notes : main;
      (cells.contains(line.block) ? tables : prose).add(line);
    }
    for (TextFlow* flow : {&main, &tables, &notes}) flow->turn_page();
  }
  Collector collector(std::move(allowance));
  for (TextFlow* flow : {&main, &tables, &notes}) {
    for (const std::string& paragraph : flow->finish()) {
      collector.add_text(paragraph);
      collector.end_paragraph();
    }
  }
  Document document = collector.finish();
  document.unread_parts = pages_without_text;
  document.furniture_lines = furniture;
  return document;
}

}  // namespace interlin::document
