#include <fmt/format.h>

#include "interlin/text/strings.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/formats/parser.hpp"

namespace interlin::tagger {
namespace {

class TokenLineParser : public Parser {
 public:
  TokenLineParser(const io::LineReader& lines, const Purpose& purpose, bool is_slashed)
      : lines_(lines), purpose_(purpose), is_slashed_(is_slashed) {}

  void take(std::string_view line, std::vector<Sentence>& sentences) override {
    text::split_at_blanks(line, items_);
    Sentence& sentence = sentences.emplace_back();
    if (items_.empty() && purpose_.wants_layout) sentence.layout.lines = "\n";
    sentence.words.reserve(items_.size());
    for (const std::string_view item : items_) {
      sentence.words.push_back(is_slashed_ ? tagged_word(item) : Word{std::string(item)});
    }
  }

  void finish(std::vector<Sentence>& /*sentences*/) override {}

 private:
  /// The tag follows the last slash. The Penn Treebank writes a slash in a word as `\/`.
  Word tagged_word(std::string_view item) const {
    const std::size_t slash = item.rfind('/');
    if (slash == std::string_view::npos || slash == 0 || slash + 1 == item.size()) {
      lines_.fail(
          fmt::format("found '{}' where word/TAG belongs; write word/_ for a missing tag, name "
                      "another format with {}, or give untagged text to train as {}",
                      item, setting("input_format"), setting("raw")));
    }
    Word word;
    for (std::size_t index = 0; index < slash; ++index) {
      const bool is_escape = item[index] == '\\' && index + 1 < slash && item[index + 1] == '/';
      if (!is_escape) word.form += item[index];
    }
    if (purpose_.wants_tags) word.tag = tag_in(item.substr(slash + 1), lines_);
    return word;
  }

  const io::LineReader& lines_;
  Purpose purpose_;
  bool is_slashed_;
  std::vector<std::string_view> items_;
};

}  // namespace

std::unique_ptr<Parser> token_line_parser(const io::LineReader& lines, const Purpose& purpose,
                                          bool is_slashed) {
  return std::make_unique<TokenLineParser>(lines, purpose, is_slashed);
}

}  // namespace interlin::tagger
