#include "interlin/document/pages/pdf_lines.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "interlin/document/collector.hpp"
#include "interlin/io/program_output.hpp"
#include "interlin/io/xml_parser.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

constexpr std::size_t most_pages = 20'000;

struct PrintedWord {
  Box box;
  std::string text = {};
};

/// Fonts give ligatures, the joined forms of Arabic and Kangxi radicals for plain letters.
bool is_glyph_form(char32_t character) {
  return (character >= 0xFB00 && character <= 0xFDFF) ||
         (character >= 0xFE70 && character < 0xFEFF) ||
         (character >= 0x2E80 && character <= 0x2FDF);
}

/// `position` applies to its digits.
std::string as_letters(std::string_view word, Role position = Role::none) {
  std::string letters;
  for (std::size_t offset = 0; offset < word.size();) {
    const std::size_t begin = offset;
    const bool is_form = is_glyph_form(text::next_character(word, offset));
    const std::string_view character = word.substr(begin, offset - begin);
    letters += is_form ? text::normalise(text::in_form(text::NormalForm::nfkd, character))
                       : std::string(in_position(position, character));
  }
  return letters;
}

/// Takes a line as it stands from left to right. Returns whether it is read from the right.
bool put_in_reading_order(std::string& line) {
  if (text::is_ascii(line)) return false;
  std::ptrdiff_t lead = 0;
  bool has_right_to_left = false;
  for (const char32_t character : text::characters_of(line)) {
    const UCharDirection direction = u_charDirection(static_cast<UChar32>(character));
    const bool is_right = direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
    has_right_to_left = has_right_to_left || is_right;
    lead += 2 * static_cast<int>(is_right) - static_cast<int>(direction == U_LEFT_TO_RIGHT);
  }
  if (!has_right_to_left) return false;
  const icu::UnicodeString shown = icu::UnicodeString::fromUTF8(line);
  const icu::LocalUBiDiPointer bidi(ubidi_open());
  UErrorCode status = U_ZERO_ERROR;
  ubidi_setPara(bidi.getAlias(), shown.getBuffer(), shown.length(), lead > 0 ? 1 : 0, nullptr,
                &status);
  std::u16string read(shown.length(), u' ');
  ubidi_writeReordered(bidi.getAlias(), read.data(), shown.length(), 0, &status);
  // Some programs name a bracket by its meaning, and others by its shape.
  const std::size_t closing = read.find_first_of(u")]");
  const std::size_t opening = read.find_first_of(u"([");
  if (opening != std::u16string::npos && closing < opening)
    ubidi_writeReordered(bidi.getAlias(), read.data(), shown.length(), UBIDI_DO_MIRRORING, &status);
  line.clear();
  icu::UnicodeString(read.data(), shown.length()).toUTF8String(line);
  return lead > 0;
}

/// That of the words which have most of the letters.
Box usual_box(const std::vector<PrintedWord>& words) {
  std::map<std::pair<float, float>, std::size_t> bytes;
  for (const PrintedWord& word : words) bytes[{word.box.top, word.box.bottom}] += word.text.size();
  const auto [top, bottom] =
      std::ranges::max_element(bytes, {}, [](const auto& each) { return each.second; })->first;
  return {words.front().box.left, top, words.back().box.right, bottom};
}

Role position_in(const Box& line, const Box& word) {
  if (word.height() > 0.85F * line.height()) return Role::none;
  const float shift = (word.middle() - line.middle()) / line.height();
  if (shift < -0.17F) return Role::raised;
  return shift > 0.17F ? Role::lowered : Role::none;
}

PrintedLine line_of(std::vector<PrintedWord> words, const Box& block) {
  std::ranges::stable_sort(words, {}, [](const PrintedWord& word) { return word.box.left; });
  PrintedLine line{.text = {}, .box = usual_box(words)};
  float right = 0;
  for (const PrintedWord& word : words) {
    const bool is_spaced =
        word.box.left - std::exchange(right, word.box.right) > 0.1F * line.box.height();
    const bool is_unspaced = text::is_unspaced(text::last_character(line.text)) &&
                             text::is_unspaced(text::first_character(word.text));
    if (!line.text.empty() && is_spaced && !is_unspaced) line.text += ' ';
    const Role position = position_in(line.box, word.box);
    line.text += position == Role::none ? word.text : as_letters(word.text, position);
  }
  const bool is_from_right = put_in_reading_order(line.text);
  if (!text::is_ascii(line.text)) line.text = as_letters(line.text);
  line.is_from_right = is_from_right;
  line.room = is_from_right ? line.box.left - block.left : block.right - line.box.right;
  line.first_word_width = text::is_unspaced(text::first_character(line.text))
                              ? 2 * line.box.height()
                              : (is_from_right ? words.back() : words.front()).box.width();
  return line;
}

/// `pdftotext` passes on control characters, which XML forbids.
class WithoutControls : public io::ByteSource {
 public:
  explicit WithoutControls(std::unique_ptr<io::ByteSource> source) : source_(std::move(source)) {}

  std::size_t read(char* buffer, std::size_t size) override {
    const std::size_t count = source_->read(buffer, size);
    std::replace_if(
        buffer, buffer + count, [](unsigned char byte) { return byte < ' ' && byte != '\n'; },
        '\x7F');
    return count;
  }

 private:
  std::unique_ptr<io::ByteSource> source_;
};

class LayoutReader : public io::XmlHandler {
 public:
  LayoutReader(std::vector<PrintedPage>& pages, Allowance& allowance)
      : pages_(pages), allowance_(allowance) {}

  void start(std::string_view element, const io::XmlAttributes& attributes) override {
    const auto at = [&](std::string_view name) {
      const float value = text::number_in<float>(attributes[name]).value_or(0);
      return std::isfinite(value) ? value : 0;
    };
    const Box box{at("xMin"), at("yMin"), at("xMax"), at("yMax")};
    if (element == "page") pages_.emplace_back();
    if (element == "block") std::tie(block_, block_number_) = std::pair(box, block_number_ + 1);
    is_in_word_ = element == "word";
    if (is_in_word_) words_.push_back({box});
  }

  void characters(std::string_view text) override {
    if (is_in_word_) words_.back().text += text;
  }

  void end() override {
    if (std::exchange(is_in_word_, false)) return;
    std::erase_if(words_, [](const PrintedWord& word) { return text::trim(word.text).empty(); });
    if (words_.empty() || pages_.empty()) return;
    PrintedLine& line = pages_.back().emplace_back(line_of(std::exchange(words_, {}), block_));
    line.block = block_number_;
    allowance_.spend(2 * sizeof line + 3 * line.text.size());
  }

 private:
  std::vector<PrintedPage>& pages_;
  Allowance& allowance_;
  Box block_;
  std::size_t block_number_ = 0;
  std::vector<PrintedWord> words_;
  bool is_in_word_ = false;
};

}  // namespace

std::vector<PrintedPage> read_printed_pages(std::string_view pdf, const std::string& name,
                                            Allowance& allowance, std::size_t& pages_without_text) {
  const auto on_exit = [&](bool has_failed, std::string_view messages) {
    // Without its tables of characters, poppler leaves out Chinese, Japanese and Korean text.
    if (messages.find("Missing language pack") != std::string_view::npos)
      throw Error(name +
                  ": pdftotext lacks the tables for its fonts; install the package poppler-data");
    if (!has_failed) return;
    messages = text::trim(messages);
    throw Error(name + ": is damaged, locked by a password or not a PDF (" +
                std::string(messages.substr(messages.rfind('\n') + 1)) + ")");
  };
  // A damaged file can keep it busy for good.
  const std::size_t cpu_seconds = 5 + (pdf.size() >> 14U);
  auto layout = io::open_program_output({"pdftotext", "-bbox-layout", "-enc", "UTF-8", "-l",
                                         std::to_string(most_pages + 1), "-", "-"},
                                        pdf, cpu_seconds, on_exit);
  if (!layout) {
    throw Error(name +
                ": reading a PDF needs the program pdftotext; install the package poppler-utils");
  }
  std::vector<PrintedPage> pages;
  LayoutReader reader(pages, allowance);
  io::XmlParser(std::make_unique<WithoutControls>(std::move(layout)),
                name + ", as pdftotext gives it", reader)
      .parse_all();
  if (pages.size() > most_pages)
    throw Error(fmt::format("{}: is damaged, or has more pages than the limit of {}; split it",
                            name, most_pages));
  pages_without_text = std::erase_if(pages, [](const PrintedPage& page) { return page.empty(); });
  return pages;
}

}  // namespace interlin::document
