#include <charconv>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "interlin/text/breaker.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/formats/parser.hpp"

namespace interlin::tagger {
namespace {

enum Column : std::size_t { id = 0, form = 1, upos = 3, xpos = 4, misc = 9, columns = 10 };

constexpr std::size_t most_sentence_lines = 100000;
constexpr std::size_t most_sentence_bytes = std::size_t{64} << 20;

std::optional<std::size_t> number_in(std::string_view text) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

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
      : lines_(lines), purpose_(purpose) {}

  void take(std::string_view line, std::vector<Sentence>& sentences) override {
    if (is_blank(line)) {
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
    if (line.starts_with('#')) {
      take_comment(line);
    } else {
      take_row(line);
    }
  }

  void finish(std::vector<Sentence>& sentences) override {
    if (line_count_ == 0) return;
    if (multiword_end() > sentence_.words.size()) {
      lines_.fail("the sentence ends inside a multiword token; add the words that its range names");
    }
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
    keep(line);
    const std::string_view comment = text::trim(line.substr(1));
    if (comment.starts_with("newpar") || comment.starts_with("newdoc")) {
      sentence_.starts_paragraph = true;
    }
    const std::size_t equals = comment.find('=');
    if (equals != std::string_view::npos && text::trim(comment.substr(0, equals)) == "text") {
      sentence_.text = comment.substr(equals + 1);
    }
  }

  void take_row(std::string_view line) {
    split_at_tabs(line, fields_);
    if (fields_.size() != columns) {
      lines_.fail(
          fmt::format("found {} tab-separated column{} where CoNLL-U has 10; repair the row, or "
                      "name another format with {}",
                      fields_.size(), fields_.size() == 1 ? "" : "s", setting("input_format")));
    }
    if (fields_[form].empty()) lines_.fail("the FORM column is empty; write the word, or _");
    const std::size_t mark = fields_[id].find_first_of("-.");
    const std::size_t expected = sentence_.words.size() + 1;
    const bool is_empty_node = mark != std::string_view::npos && fields_[id][mark] == '.';
    if (!is_empty_node && number_in(fields_[id].substr(0, mark)) != expected) {
      lines_.fail(
          fmt::format("found the ID '{}' where {} belongs; number each sentence's words from 1, "
                      "and put a blank line after it",
                      fields_[id], expected));
    }
    if (mark == std::string_view::npos) {
      take_word(line);
      return;
    }
    keep(line);
    if (!is_empty_node) take_multiword(number_in(fields_[id].substr(mark + 1)).value_or(0));
  }

  void take_multiword(std::size_t last) {
    const std::size_t first = sentence_.words.size();
    if (last <= first || multiword_end() > first) {
      lines_.fail(
          fmt::format("the range '{}' is empty or overlaps another; repair it", fields_[id]));
    }
    sentence_.multiwords.push_back({std::string(fields_[form]), first, last - first});
    space_after_multiword_ = has_space_after();
  }

  void take_word(std::string_view line) {
    Word& word = sentence_.words.emplace_back();
    word.form = fields_[form];
    const std::size_t count = sentence_.words.size();
    word.space_after = count > multiword_end() ? has_space_after()
                                               : count == multiword_end() && space_after_multiword_;

    const std::string_view tag = fields_[purpose_.tagset == Tagset::upos ? upos : xpos];
    if (purpose_.wants_tags) word.tag = tag_in(tag, lines_);
    if (!purpose_.wants_layout) return;
    const std::size_t tag_start = tag.data() - line.data();
    sentence_.layout.lines += line.substr(0, tag_start);
    sentence_.layout.holes.push_back(sentence_.layout.lines.size());
    keep(line.substr(tag_start + tag.size()));
  }

  bool has_space_after() {
    const bool touches = fields_[misc].find("SpaceAfter=No") != std::string_view::npos;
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
  std::vector<std::string_view> fields_;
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
