#include "interlin/document/conllu.hpp"

#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"
#include "interlin/io/line_reader.hpp"

namespace interlin::aligner {
namespace {

using document::ConlluLine;

constexpr std::string_view no_break_space = "\u00A0";

/// Appends an item to a list that spaces separate. The item's own spaces become no-break ones.
void append_item(std::string& list, std::string_view item) {
  if (!list.empty()) list += ' ';
  if (item.empty()) list += '_';
  for (const char& byte : item) list += byte == ' ' ? no_break_space : std::string_view(&byte, 1);
}

/// The words and universal tags of one file, a sentence at a time.
struct TaggedFile {
  io::LineReader lines;
  document::ConlluReader reader{lines, {.is_strict = false, .format_setting = "bitext_format"}};
  std::string words = {};
  std::string tags = {};

  bool next_sentence() {
    words.clear();
    tags.clear();
    for (std::string_view line; lines.next(line);) {
      const ConlluLine& row = reader.take(line);
      if (row.kind == ConlluLine::Kind::blank && !words.empty()) break;
      if (row.kind == ConlluLine::Kind::word) add_word(row);
    }
    return !words.empty();
  }

  void add_word(const ConlluLine& row) {
    append_item(words, row[ConlluLine::form]);
    append_item(tags, row[ConlluLine::upos]);
    if (words.size() + tags.size() > max_side_bytes) {
      lines.fail(fmt::format("the sentence is longer than the limit of {} bytes; split it",
                             max_side_bytes));
    }
  }
};

class ConlluRecords : public RecordReader {
 public:
  explicit ConlluRecords(const BitextFiles& files)
      : source_{io::LineReader(files.paths[0], {.encoding = files.options.encoding})},
        target_{io::LineReader(files.paths[1], {.encoding = files.options.encoding})} {}

  bool next(Record& record) override {
    try {
      if (!next_sentences()) return false;
    } catch (const io::BadLine& problem) {
      throw Error(problem.message());  // Half a sentence has been read, so there is no going on.
    }
    record =
        record_of({.text = {source_.words, target_.words}, .tags = {source_.tags, target_.tags}});
    return true;
  }

  std::string name() const override { return source_.lines.name(); }
  std::string place() const override { return fmt::format("line {}", source_.lines.line_number()); }

 private:
  bool next_sentences() {
    const bool has_source = source_.next_sentence();
    if (target_.next_sentence() == has_source) return has_source;
    (has_source ? source_ : target_)
        .lines.fail(fmt::format(
            "the sentence that ends here has no partner in {}; the two files must have the same "
            "number of sentences",
            (has_source ? target_ : source_).lines.name()));
  }

  TaggedFile source_;
  TaggedFile target_;
};

}  // namespace

std::unique_ptr<RecordReader> open_conllu(const BitextFiles& files) {
  return std::make_unique<ConlluRecords>(files);
}

}  // namespace interlin::aligner
