#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/core.h>

#include "interlin/text/string_list.hpp"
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
    if (line.empty() && words_.size() > 0 && layout_.lines.empty()) {
      hand_over(sentences);
      return;
    }
    if (ends_sentence || is_markup(line)) {
      lay_out(words_.size());
      if (purpose_.wants_layout) layout_.lines.append(line).push_back('\n');
    } else {
      take_token(line);
    }
    if (ends_sentence || is_too_long()) finish(sentences);
  }

  void finish(std::vector<Sentence>& sentences) override {
    if (byte_count_ == 0) return;
    lay_out(words_.size());
    hand_over(sentences);
  }

 private:
  void hand_over(std::vector<Sentence>& sentences) {
    if (!has_words_) refuse_numbered_rows();
    has_words_ = has_words_ || words_.size() > 1;
    Sentence& sentence = sentences.emplace_back();
    sentence.words.resize(words_.size());
    for (std::size_t index = 0; index < words_.size(); ++index)
      sentence.words[index].form += words_[index];
    for (std::size_t index = 0; index < tags_.size(); ++index)
      sentence.words[index].tag += tags_[index];
    sentence.layout = std::exchange(layout_, {});
    words_.clear();
    tags_.clear();
    laid_out_ = 0;
    byte_count_ = 0;
  }

  void take_token(std::string_view line) {
    split_at_tabs(line, fields_);
    unquote(fields_);
    const std::string_view token = without_spaces(fields_[0]);
    if (token.empty()) lines_.fail("the first column is empty; put the token there");
    const bool is_first = columns_ == 0;
    if (is_first) columns_ = fields_.size();
    if (purpose_.wants_tags) {
      require_columns();
      if (const auto titled = is_first ? titled_tag_column(fields_) : std::nullopt) {
        tag_column_ = *titled;
        return;
      }
    }

    if (purpose_.wants_tags) tags_.push_back(tag_in(fields_[tag_column_], lines_));
    words_.push_back(token);
    if (fields_.size() <= 2) return;
    lay_out(words_.size() - 1);
    lay_out(words_.size(), std::span(fields_).subspan(2));
  }

  /// Adds the words up to `end` to the layout. That is put off until something needs it, since
  /// tokens and a blank line are written the same without one.
  void lay_out(std::size_t end, std::span<const std::string_view> further_columns = {}) {
    auto& [lines, holes] = layout_;
    for (; purpose_.wants_layout && laid_out_ < end; ++laid_out_) {
      const auto offset =
          static_cast<std::uint32_t>(lines.append(words_[laid_out_]).append("\t").size());
      holes.push_back({offset, 0, Layout::Field::tag, laid_out_});
      if (further_columns.empty())
        holes.push_back({offset, 0, Layout::Field::further_columns, laid_out_});
      for (const std::string_view column : further_columns) lines.append("\t").append(column);
      lines.push_back('\n');
    }
  }

  /// A first sentence whose rows are numbered would have its numbers taken for words.
  void refuse_numbered_rows() const {
    if (columns_ < 2 || words_.size() < 2) return;
    for (std::size_t index = 0; index < words_.size(); ++index) {
      if (words_[index] != std::to_string(index + 1)) return;
    }
    lines_.fail(
        "the first column numbers the rows; the token must come first, so drop it with `cut -f "
        "2-`");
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
    return byte_count_ > long_sentence_bytes || words_.size() == segment::most_sentence_tokens ||
           (words_.size() > long_sentence_tokens && words_[words_.size() - 1] == ".");
  }

  const io::LineReader& lines_;
  Purpose purpose_;
  std::vector<std::string_view> fields_;
  // The sentence so far.
  text::StringList words_;
  text::StringList tags_;
  Layout layout_;
  std::uint32_t laid_out_ = 0;
  std::size_t byte_count_ = 0;
  std::size_t columns_ = 0;
  std::size_t tag_column_ = 1;
  bool has_words_ = false;
};

}  // namespace

std::unique_ptr<Parser> vertical_parser(const io::LineReader& lines, const Purpose& purpose) {
  return std::make_unique<VerticalParser>(lines, purpose);
}

}  // namespace interlin::tagger
