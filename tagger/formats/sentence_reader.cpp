#include "tagger/formats/sentence_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "interlin/document/conllu.hpp"
#include "interlin/document/foreign_format.hpp"
#include "tagger/formats/fields.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t batch_words = 2048;
constexpr std::size_t batch_bytes = std::size_t{1} << 20;
/// How far into a file the signs of another format are looked for.
constexpr std::size_t telltale_lines = 50;

std::optional<Format> stated_format(const std::string& path, const InputOptions& options) {
  const std::optional<Format> format = options.format ? options.format : format_of(path);
  return format == Format::jsonl ? std::nullopt : format;
}

/// The format of a tagged file, from its first line that is not blank.
Format tagged_format(std::string_view line) {
  if (line.starts_with("# ") || document::is_conllu_row(line)) return Format::conllu;
  return line.find('\t') != std::string_view::npos || line.starts_with('<') ? Format::vertical
                                                                            : Format::slashed;
}

bool starts_markup(std::string_view line) {
  const document::ForeignFormat format = document::foreign_format(line);
  return format == document::ForeignFormat::xml || format == document::ForeignFormat::html;
}

}  // namespace

void read_tagged(const std::string& path, const InputOptions& options, Tagset tagset,
                 const std::function<void(const Sentence&)>& visit) {
  SentenceReader reader(path, options, {.wants_tags = true, .tagset = tagset});
  bool has_tags = false;
  reader.for_each([&](const Sentence& sentence) {
    has_tags = has_tags || std::ranges::any_of(sentence.words,
                                               [](const Word& word) { return !word.tag.empty(); });
    try {
      visit(sentence);
    } catch (const Error& error) {
      reader.lines().fail(error.message());
    }
  });
  if (!has_tags) {
    throw io::BadLine(reader.lines().name(), std::max<std::size_t>(reader.lines().line_number(), 1),
                      fmt::format("the file ends and no tags were found; choose the CoNLL-U column "
                                  "that has them with {}, or give untagged text to train as {}",
                                  setting("tagset"), setting("raw")));
  }
}

Format untagged_format(const std::string& path, const InputOptions& options) {
  return stated_format(path, options).value_or(Format::text);
}

SentenceReader::SentenceReader(const std::string& path, const InputOptions& options,
                               const Purpose& purpose)
    : options_(options),
      purpose_(purpose),
      format_(purpose.wants_tags ? stated_format(path, options) : untagged_format(path, options)),
      lines_(path, {.encoding = options.encoding, .split_long_lines = format_ == Format::text}) {
  if (format_) start_parser(*format_);
}

bool SentenceReader::next(std::vector<Sentence>& sentences) {
  sentences.clear();
  std::size_t words = 0;
  std::size_t bytes = 0;
  for (std::size_t counted = 0; words < batch_words && bytes < batch_bytes;) {
    if ((!sentences.empty() && lines_.would_block()) || !take_line(sentences)) break;
    for (; counted < sentences.size(); ++counted) {
      words += 1 + sentences[counted].words.size();
      bytes += sentences[counted].text.size() + sentences[counted].layout.lines.size();
    }
  }
  return !sentences.empty();
}

void SentenceReader::for_each(const std::function<void(const Sentence&)>& visit) {
  std::vector<Sentence> sentences;
  for (bool has_more = true; has_more; sentences.clear()) {
    has_more = take_line(sentences);
    for (const Sentence& sentence : sentences) {
      if (!sentence.words.empty()) visit(sentence);
    }
  }
}

/// Returns false once the file has ended and its last sentences have been appended.
bool SentenceReader::take_line(std::vector<Sentence>& sentences) {
  std::string_view line;
  if (at_end_ || !lines_.next(line)) {
    if (!std::exchange(at_end_, true) && parser_) parser_->finish(sentences);
    return false;
  }
  if (!parser_ && is_blank(line)) return true;
  if (!parser_) start_parser(tagged_format(line));
  if (!options_.format && lines_.line_number() <= telltale_lines) refuse_other_formats(line);
  parser_->take(line, sentences);
  return true;
}

void SentenceReader::start_parser(Format format) {
  format_ = format;
  if (format == Format::conllu) {
    parser_ = conllu_parser(lines_, purpose_);
  } else if (format == Format::vertical) {
    parser_ = vertical_parser(lines_, purpose_);
  } else if (format == Format::text) {
    parser_ = text_parser(lines_, purpose_, options_.sentence_per_line);
  } else {
    parser_ = token_line_parser(lines_, purpose_, format == Format::slashed);
  }
}

void SentenceReader::refuse_other_formats(std::string_view line) const {
  if (format_ != Format::conllu && document::is_conllu_row(line)) {
    lines_.fail("this looks like CoNLL-U; pass " + setting("input_format", "conllu") +
                ", or name the format it is");
  }
  if (format_ == Format::text && lines_.line_number() == 1 && starts_markup(line)) {
    lines_.fail("this looks like XML or HTML; extract its text, or pass " +
                setting("input_format", "text") + " to tag it as it is");
  }
}

}  // namespace interlin::tagger
