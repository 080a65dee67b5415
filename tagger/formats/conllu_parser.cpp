#include <utility>

#include <fmt/core.h>

#include "interlin/document/conllu.hpp"
#include "interlin/text/breaker.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/formats/parser.hpp"

namespace interlin::tagger {
namespace {

using document::ConlluLine;
using Kind = ConlluLine::Kind;

constexpr std::size_t most_sentence_lines = 100000;
constexpr std::size_t most_sentence_bytes = std::size_t{64} << 20;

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
    keep(line);
    if (row.kind == Kind::comment) take_comment(line);
    if (row.kind == Kind::multiword) take_multiword(row);
  }

  void finish(std::vector<Sentence>& sentences) override {
    if (line_count_ == 0) return;
    reader_.end_sentence();
    keep("");
    if (!purpose_.wants_layout) {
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
    if (equals != std::string_view::npos && text::trim(comment.substr(0, equals)) == "text") {
      sentence_.text = comment.substr(equals + 1);
    }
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

    const std::string_view tag =
        row[purpose_.tagset == Tagset::upos ? ConlluLine::upos : ConlluLine::xpos];
    if (purpose_.wants_tags) word.tag = tag_in(tag, lines_);
    if (!purpose_.wants_layout) return;
    const std::size_t tag_start = tag.data() - line.data();
    sentence_.layout.lines += line.substr(0, tag_start);
    sentence_.layout.holes.push_back(sentence_.layout.lines.size());
    keep(line.substr(tag_start + tag.size()));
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

  void keep(std::string_view rest_of_line) {
    if (purpose_.wants_layout) sentence_.layout.lines.append(rest_of_line).push_back('\n');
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
