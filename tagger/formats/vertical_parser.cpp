#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/formats/parser.hpp"

namespace interlin::tagger {
namespace {

/// Without blank lines, a sentence this long ends at its next full stop.
constexpr std::size_t long_sentence_tokens = 250;
constexpr std::size_t long_sentence_bytes = std::size_t{1} << 20;

/// Whether a line is an XML tag, such as `<s>` or `</doc>`, which corpus tools put among tokens.
bool is_markup(std::string_view line) {
  if (!line.starts_with('<') || !line.ends_with('>')) return false;
  line.remove_prefix(line.find_first_not_of("</?"));
  const auto after_name = std::ranges::find_if(line, [](unsigned char byte) {
    return std::isalnum(byte) == 0 && byte != '_' && byte != '-';
  });
  return text::is_letter(line[0]) &&
         (*after_name == ' ' || *after_name == '>' || *after_name == '/');
}

class VerticalParser : public Parser {
 public:
  VerticalParser(const io::LineReader& lines, const Purpose& purpose)
      : lines_(lines), purpose_(purpose) {}

  void take(std::string_view line, std::vector<Sentence>& sentences) override {
    byte_count_ += line.size() + 1;
    const bool ends_sentence = is_blank(line) || line == "</s>";
    if (ends_sentence || is_markup(line)) {
      if (purpose_.wants_layout) sentence_.layout.lines.append(line).push_back('\n');
    } else {
      take_token(line);
    }
    if (ends_sentence || is_too_long()) finish(sentences);
  }

  void finish(std::vector<Sentence>& sentences) override {
    if (byte_count_ == 0) return;
    if (!has_words_) refuse_numbered_rows();
    has_words_ = has_words_ || sentence_.words.size() > 1;
    sentences.push_back(sentence_);  // A copy takes exactly the memory it needs, in one step.
    sentence_.words.clear();
    sentence_.layout.lines.clear();
    sentence_.layout.holes.clear();
    byte_count_ = 0;
  }

 private:
  void take_token(std::string_view line) {
    split_at_tabs(line, fields_);
    unquote(fields_);
    const std::string_view token = without_spaces(fields_[0]);
    if (token.empty()) lines_.fail("the first column is empty; put the token there");
    const bool is_first = columns_ == 0;
    if (is_first) columns_ = fields_.size();
    if (purpose_.wants_tags) {
      require_columns();
      if (is_first && is_header(token, fields_[1])) return;
    }

    Word& word = sentence_.words.emplace_back();
    word.form = token;
    if (purpose_.wants_tags) word.tag = tag_in(fields_[1], lines_);
    if (!purpose_.wants_layout) return;
    auto& [lines, holes] = sentence_.layout;
    const auto end = static_cast<std::uint32_t>(lines.append(token).append("\t").size());
    const auto index = static_cast<std::uint32_t>(sentence_.words.size() - 1);
    holes.push_back({end, 0, Layout::Field::tag, index});
    if (fields_.size() <= 2) holes.push_back({end, 0, Layout::Field::further_columns, index});
    for (std::size_t column = 2; column < fields_.size(); ++column)
      lines.append("\t").append(fields_[column]);
    lines.push_back('\n');
  }

  /// A first sentence whose rows are numbered would have its numbers taken for words.
  void refuse_numbered_rows() const {
    std::size_t number = 0;
    const auto counts = [&](const Word& word) { return word.form == std::to_string(++number); };
    if (columns_ > 1 && sentence_.words.size() > 1 &&
        std::ranges::all_of(sentence_.words, counts)) {
      lines_.fail(
          "the first column numbers the rows; the token must come first, so drop it with `cut -f "
          "2-`");
    }
  }

  static std::string_view without_spaces(std::string_view field) {
    return field.starts_with(' ') || field.ends_with(' ') ? text::trim(field) : field;
  }

  void require_columns() const {
    if (fields_.size() == 1) {
      lines_.fail("found no tab; write token<TAB>tag, with _ for a missing tag");
    }
    if (fields_.size() != columns_) {
      lines_.fail(
          fmt::format("found {} tab-separated columns where the first row has {}; repair the row",
                      fields_.size(), columns_));
    }
  }

  bool is_too_long() const {
    const std::vector<Word>& words = sentence_.words;
    return byte_count_ > long_sentence_bytes || words.size() == segment::most_sentence_tokens ||
           (words.size() > long_sentence_tokens && words.back().form == ".");
  }

  const io::LineReader& lines_;
  Purpose purpose_;
  std::vector<std::string_view> fields_;
  Sentence sentence_;
  std::size_t byte_count_ = 0;
  std::size_t columns_ = 0;
  bool has_words_ = false;
};

}  // namespace

std::unique_ptr<Parser> vertical_parser(const io::LineReader& lines, const Purpose& purpose) {
  return std::make_unique<VerticalParser>(lines, purpose);
}

}  // namespace interlin::tagger
