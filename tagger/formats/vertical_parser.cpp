#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interlin/io/tables/csv.hpp"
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
    if (!has_words_ && !has_header_) refuse_other_columns();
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
    io::split_at_tabs(line, fields_);
    if (columns_ == 0 && take_header()) return;
    const std::string_view token =
        word_column_ < fields_.size() ? without_spaces(fields_[word_column_]) : "";
    if (token.empty())
      lines_.fail(fmt::format("column {} is empty; put the token there", word_column_ + 1));
    if (purpose_.wants_tags) {
      require_columns();
      tags_.push_back(tag_in(fields_[tag_column_], lines_));
    }
    // A lemma starts as its word does.
    if (!has_words_ && fields_.size() > 1 &&
        text::is_lower_case(text::first_character(fields_[1])) &&
        text::shared_prefix(text::fold_case(token), fields_[1]) >= 2)
      ++lemma_count_;
    words_.push_back(token);
    if (fields_.size() <= 2 && !has_header_) return;
    lay_out(words_.size() - 1);
    lay_out_row();
  }

  /// Hears the first row, and returns whether it is a header. Tags that have no column get a new
  /// one.
  bool take_header() {
    columns_ = fields_.size();
    const std::optional<TitledColumns> titled = titled_columns(fields_);
    if (!titled) return false;
    if (purpose_.wants_tags && !titled->tag)
      lines_.fail("the header names no column of tags; head one with 'tag'");
    has_header_ = true;
    word_column_ = titled->word;
    tag_column_ = titled->tag.value_or(columns_);
    if (!titled->tag) fields_.emplace_back("tag");
    if (purpose_.wants_layout) layout_.lines += fmt::format("{}\n", fmt::join(fields_, "\t"));
    return true;
  }

  /// Adds the words up to `end`, which have no other columns, to the layout. That is put off until
  /// something needs it, since tokens and a blank line are written the same without one.
  void lay_out(std::size_t end) {
    auto& [lines, holes] = layout_;
    for (; purpose_.wants_layout && laid_out_ < end; ++laid_out_) {
      const auto offset =
          static_cast<std::uint32_t>(lines.append(words_[laid_out_]).append("\t").size());
      holes.push_back({offset, 0, Layout::Field::tag, laid_out_});
      holes.push_back({offset, 0, Layout::Field::further_columns, laid_out_});
      lines.push_back('\n');
    }
  }

  /// Adds the last word with all the cells of its row, of which only the tag is written anew.
  void lay_out_row() {
    if (!purpose_.wants_layout) return;
    auto& [lines, holes] = layout_;
    if (has_header_ && tag_column_ == columns_ && fields_.size() > columns_)
      lines_.fail("the row has more columns than the header; head them all");
    fields_.resize(std::max(fields_.size(), tag_column_ + 1));
    for (std::size_t column = 0; column < fields_.size(); ++column) {
      if (column == tag_column_)
        holes.push_back(
            {static_cast<std::uint32_t>(lines.size()), 0, Layout::Field::tag, laid_out_++});
      lines.append(column == tag_column_ ? "" : fields_[column]) +=
          column + 1 < fields_.size() ? '\t' : '\n';
    }
  }

  /// Without a header, the first sentence must show tokens in the first column, and no words in the
  /// second, which is for tags.
  void refuse_other_columns() const {
    if (columns_ < 2 || words_.size() < 2) return;
    constexpr std::string_view remedy = "put a header above the rows, such as ";
    if (lemma_count_ >= 2 && 2 * lemma_count_ >= words_.size())
      lines_.fail(fmt::format(
          "the second column holds lemmas or words, not tags; {}word<TAB>lemma<TAB>tag", remedy));
    for (std::size_t index = 0; index < words_.size(); ++index) {
      if (words_[index] != std::to_string(index + 1)) return;
    }
    lines_.fail(fmt::format(
        "the first column numbers the rows; {}id<TAB>word<TAB>tag, or drop it with `cut -f 2-`",
        remedy));
  }

  static std::string_view without_spaces(std::string_view field) {
    return field.starts_with(' ') || field.ends_with(' ') ? text::trim(field) : field;
  }

  void require_columns() const {
    if (fields_.size() == 1) {
      lines_.fail("found no tab; write token<TAB>tag, with _ for a missing tag");
    }
    const bool may_be_short = has_header_ && fields_.size() > tag_column_;
    if (fields_.size() > columns_ || (fields_.size() < columns_ && !may_be_short)) {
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
  std::size_t word_column_ = 0;
  std::size_t tag_column_ = 1;
  std::size_t lemma_count_ = 0;
  bool has_header_ = false;
  bool has_words_ = false;
};

}  // namespace

std::unique_ptr<Parser> vertical_parser(const io::LineReader& lines, const Purpose& purpose) {
  return std::make_unique<VerticalParser>(lines, purpose);
}

}  // namespace interlin::tagger
