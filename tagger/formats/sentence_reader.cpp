#include "tagger/formats/sentence_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "interlin/document/conllu.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/formats/format.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t batch_words = 4096;
constexpr std::size_t batch_bytes = std::size_t{1} << 20;

/// None for a tagged file whose first line is to tell.
std::optional<Format> format_for(const std::string& path, const InputOptions& options,
                                 const Purpose& purpose) {
  if (!purpose.wants_tags) return untagged_format(path, options);
  const std::optional<Format> format = options.format ? options.format : format_of(path);
  return format == Format::jsonl ? std::nullopt : format;
}

/// The format of a tagged file, from its first line that is not blank.
Format tagged_format(std::string_view line) {
  if (line.starts_with("# ") || document::is_conllu_row(line)) return Format::conllu;
  return line.find('\t') != std::string_view::npos || line.starts_with('<') ? Format::vertical
                                                                            : Format::slashed;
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

SentenceReader::SentenceReader(const std::string& path, const InputOptions& options,
                               const Purpose& purpose)
    : checks_format_(!options.format),
      purpose_(purpose),
      format_(format_for(path, options, purpose)),
      lines_(path, {.encoding = options.encoding}) {
  if (format_) start_parser(*format_);
}

SentenceReader::SentenceReader(io::LineReader lines, Format format, const Purpose& purpose)
    : purpose_(purpose), lines_(std::move(lines)) {
  start_parser(format);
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
      for (const Word& word : sentences[counted].words) bytes += word.form.size();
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
  if (checks_format_ && format_) refuse_other_formats(lines_, line, *format_);
  parser_->take(line, sentences);
  return true;
}

void SentenceReader::start_parser(Format format) {
  format_ = format;
  if (format == Format::conllu) {
    parser_ = conllu_parser(lines_, purpose_);
  } else if (format == Format::vertical) {
    parser_ = vertical_parser(lines_, purpose_);
  } else {
    parser_ = token_line_parser(lines_, purpose_, format == Format::slashed);
  }
}

}  // namespace interlin::tagger
