#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "interlin/document/conllu.hpp"
#include "interlin/text/strings.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/formats/parser.hpp"
#include "tagger/formats/running_text.hpp"

namespace interlin::tagger {
namespace {

using document::ConlluLine;
using Kind = ConlluLine::Kind;
using Field = Layout::Field;

constexpr std::size_t most_sentence_lines = 100000;
constexpr std::size_t most_sentence_bytes = std::size_t{64} << 20;

bool has_value(std::string_view field) { return !field.empty() && field != "_"; }

/// Takes the spacing from a sentence's text, if its tokens spell that text.
void copy_spacing(Sentence& sentence) {
  std::string_view rest = text::trim(sentence.text);
  std::vector<std::pair<std::size_t, bool>> spaces;
  bool fits = true;
  for_each_token(sentence, [&](const std::string& token, std::size_t first, std::size_t count) {
    fits = fits && rest.starts_with(token);
    if (!fits) return;
    const std::string_view next = text::trim(rest.substr(token.size()));
    if (!next.empty()) {
      spaces.emplace_back(first + count - 1, next.size() + token.size() < rest.size());
    }
    rest = next;
  });
  if (!fits) return;
  for (const auto& [word, has_space] : spaces) sentence.words[word].space_after = has_space;
}

class ConlluParser : public Parser {
 public:
  ConlluParser(const io::LineReader& lines, const Purpose& purpose)
      : lines_(lines), purpose_(purpose), reader_(lines) {}

  void take(std::string_view line, std::vector<Sentence>& sentences) override {
    const ConlluLine& row = reader_.take(line);
    if (row.kind == Kind::blank) {
      finish(sentences);
      return;
    }
    byte_count_ += line.size();
    if (++line_count_ > most_sentence_lines || byte_count_ > most_sentence_bytes) {
      lines_.fail(
          fmt::format("the sentence is longer than the limit of {} lines or {} bytes; put a blank "
                      "line after each sentence",
                      most_sentence_lines, most_sentence_bytes));
    }
    if (row.kind == Kind::word) {
      take_word(row, line);
      return;
    }
    if (row.kind == Kind::comment) take_comment(line);
    keep(line);
    if (row.kind == Kind::multiword) take_multiword(row);
  }

  void finish(std::vector<Sentence>& sentences) override {
    if (line_count_ == 0) return;
    reader_.end_sentence();
    keep("");
    if (purpose_.wants_layout) {
      close_filled_columns();
      if (marks_spacing_ && sentence_.text.empty()) sentence_.text = written_out(sentence_);
    } else {
      copy_spacing(sentence_);
      if (!sentence_.text.empty() || marks_spacing_) sentence_.text = written_out(sentence_);
    }
    sentences.push_back(std::exchange(sentence_, {}));
    line_count_ = 0;
    byte_count_ = 0;
  }

 private:
  void take_comment(std::string_view line) {
    const std::string_view comment = text::trim(line.substr(1));
    if (comment.starts_with("newpar") || comment.starts_with("newdoc")) {
      sentence_.starts_paragraph = true;
    }
    const std::size_t equals = comment.find('=');
    if (equals == std::string_view::npos) return;
    const std::string_view name = text::trim(comment.substr(0, equals));
    const std::string_view value = text::trim(comment.substr(equals + 1));
    if (name == "text") sentence_.text = value;
    if (name == "sent_id" && purpose_.wants_layout && !value.empty())
      add_hole(Field::id, value, line);
  }

  void take_multiword(const ConlluLine& row) {
    sentence_.multiwords.push_back(
        {std::string(row[ConlluLine::form]), sentence_.words.size(), row.word_count});
    space_after_multiword_ = has_space_after(row);
  }

  void take_word(const ConlluLine& row, std::string_view line) {
    Word& word = sentence_.words.emplace_back();
    word.form = row[ConlluLine::form];
    const std::size_t count = sentence_.words.size();
    word.space_after = count > multiword_end() ? has_space_after(row)
                                               : count == multiword_end() && space_after_multiword_;

    const auto tag_column = purpose_.tagset == Tagset::upos ? ConlluLine::upos : ConlluLine::xpos;
    if (purpose_.wants_tags) {
      word.tag = tag_in(row[tag_column], lines_);
      if (has_value(row[ConlluLine::lemma]) || word.form == "_")
        word.lemma = row[ConlluLine::lemma];
      if (has_value(row[ConlluLine::feats])) word.features = row[ConlluLine::feats];
      if (has_both_tags() && has_value(row[ConlluLine::xpos])) word.xpos = row[ConlluLine::xpos];
    }
    if (!purpose_.wants_layout) return;
    if (!reader_.has(tag_column)) {
      lines_.fail("the file has no column for the model's tags; add it, or choose another " +
                  setting("output_format"));
    }
    for (const auto& [column, field] :
         {std::pair(ConlluLine::lemma, Field::lemma), std::pair(tag_column, Field::tag),
          std::pair(ConlluLine::feats, Field::features)}) {
      if (reader_.has(column)) add_hole(field, row[column], line);
    }
    if (has_both_tags() && reader_.has(ConlluLine::xpos))
      add_hole(Field::xpos, row[ConlluLine::xpos], line);
    keep(line);
  }

  bool has_both_tags() const { return purpose_.tagset == Tagset::upos; }

  /// For a `part` of the line that is kept next.
  void add_hole(Field field, std::string_view part, std::string_view line) {
    Layout& layout = sentence_.layout;
    layout.holes.push_back(
        {static_cast<std::uint32_t>(layout.lines.size() + (part.data() - line.data())),
         static_cast<std::uint32_t>(part.size()), field,
         static_cast<std::uint32_t>(sentence_.words.size() - 1)});
  }

  /// A sentence that has a lemma keeps all its lemmas, and so for XPOS and features.
  void close_filled_columns() {
    auto& [lines, holes] = sentence_.layout;
    for (const Field field : {Field::lemma, Field::xpos, Field::features}) {
      const auto is_filled = [&, all = std::string_view(lines)](const Layout::Hole& hole) {
        return hole.field == field && all.substr(hole.offset, hole.size) != "_";
      };
      if (std::ranges::none_of(holes, is_filled)) continue;
      std::erase_if(holes, [&](const Layout::Hole& hole) { return hole.field == field; });
    }
    std::ranges::sort(holes, {}, &Layout::Hole::offset);
  }

  bool has_space_after(const ConlluLine& row) {
    const bool touches = row[ConlluLine::misc].find("SpaceAfter=No") != std::string_view::npos;
    marks_spacing_ = marks_spacing_ || touches;
    return !touches;
  }

  std::size_t multiword_end() const {
    const auto& multiwords = sentence_.multiwords;
    return multiwords.empty() ? 0 : multiwords.back().first + multiwords.back().count;
  }

  void keep(std::string_view line) {
    if (purpose_.wants_layout) sentence_.layout.lines.append(line).push_back('\n');
  }

  const io::LineReader& lines_;
  Purpose purpose_;
  document::ConlluReader reader_;
  Sentence sentence_;
  std::size_t line_count_ = 0;
  std::size_t byte_count_ = 0;
  bool space_after_multiword_ = true;
  bool marks_spacing_ = false;
};

}  // namespace

std::unique_ptr<Parser> conllu_parser(const io::LineReader& lines, const Purpose& purpose) {
  return std::make_unique<ConlluParser>(lines, purpose);
}

}  // namespace interlin::tagger
