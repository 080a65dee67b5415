#include "aligner/sentences/files/sentence_list.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/languages.hpp"
#include "interlin/document/pages/furniture.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/segment/sentence_rules.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner::beads {
namespace {

/// What stays in memory for each sentence and each stem of the text, with the links of its bead.
constexpr std::size_t sentence_bytes = 90;
constexpr std::size_t stem_bytes = 9;

class ListMaker {
 public:
  ListMaker(document::Allowance allowance, Stemmer& stemmer, Text& text)
      : allowance_(std::move(allowance)), stemmer_(stemmer), text_(text) {}

  /// A blank one ends a paragraph.
  void add_line(std::string_view line) {
    line = text::trim(line);
    if (line.empty()) {
      allowance_.spend(3 * sizeof(std::uint32_t));
      list_.sentences.push_back(line);
      starts_paragraph_ = true;
    } else {
      add(line);
    }
  }

  void add_document(document::Document document) {
    segment::Abbreviations abbreviations;
    std::string sample;
    for (const document::Paragraph& paragraph : document.paragraphs) {
      allowance_.spend(paragraph.text.capacity() + 2 * sizeof paragraph);
      abbreviations.learn(paragraph.text);
      if (sample.size() < 10'000) sample += text::first_characters(paragraph.text, 200);
    }
    const auto fitting = std::ranges::find_if(document.languages, [&](const std::string& tag) {
      return could_be_written_in(tag, sample);
    });
    if (fitting != document.languages.end()) list_.language = *fitting;
    list_.unread_parts = document.unread_parts;
    list_.furniture_lines = document.furniture_lines;

    for (document::Paragraph& paragraph : document.paragraphs) {
      starts_paragraph_ = true;
      for (const std::string_view sentence :
           document::is_contents_line(paragraph.text)
               ? std::vector<std::string_view>{paragraph.text}
               : segment::split_sentences(paragraph.text, abbreviations)) {
        add(sentence);
        if (!paragraph.cues.empty()) text_.add_time(paragraph.time_of(sentence));
      }
      std::exchange(paragraph, {});
    }
  }

  SentenceList finish() { return std::move(list_); }

 private:
  void add(std::string_view sentence) {
    list_.filled.push_back(list_.sentences.size());
    list_.sentences.push_back(sentence);
    const std::string composed = text::normalise(sentence);
    const auto& stems = stemmer_.split(composed);
    const std::size_t bytes = sentence.size() + sentence_bytes + stem_bytes * stems.size();
    list_.bytes += bytes;
    allowance_.spend(bytes + sentence.size());
    text_.add(composed, std::exchange(starts_paragraph_, false), stems);
  }

  document::Allowance allowance_;
  Stemmer& stemmer_;
  Text& text_;
  SentenceList list_;
  bool starts_paragraph_ = true;
};

std::string_view valid(std::string_view text) {
  text::require_utf8(text);
  return text;
}

void add_lines(const std::string& path, const SentenceOptions& options, ListMaker& maker) {
  if (options.input_format.value_or(document::format_by_extension(path).value_or(
          document::Format::text)) != document::Format::text ||
      !document::remedy_for(path).empty()) {
    throw UsageError(fmt::format("{}: {} is for plain text, which this is not", path,
                                 setting("sentence_per_line", switched_on)));
  }
  io::LineReader lines(path, {.encoding = options.encoding});
  for (std::string_view line; lines.next(line);) maker.add_line(line);
}

}  // namespace

SentenceList read_sentences(const Documents& document, const Documents& translation,
                            const SentenceOptions& options, const document::Allowance& allowance,
                            Stemmer& stemmer, Text& text) {
  ListMaker maker(allowance, stemmer, text);
  if (const auto* sentences = std::get_if<std::vector<std::string>>(&document)) {
    for (const std::string& sentence : *sentences) maker.add_line(valid(sentence));
  } else if (const auto* running = std::get_if<RunningText>(&document)) {
    if (options.sentence_per_line) {
      for (const std::string_view line : text::split_lines(valid(running->text)))
        maker.add_line(line);
    } else {
      maker.add_document(document::document_of_text(valid(running->text), allowance));
    }
  } else if (options.sentence_per_line) {
    add_lines(std::get<std::string>(document), options, maker);
  } else {
    const auto* other = std::get_if<std::string>(&translation);
    maker.add_document(document::read_document(
        std::get<std::string>(document),
        {options.input_format, options.encoding, allowance, other == nullptr ? "" : *other}));
  }
  return maker.finish();
}

}  // namespace interlin::aligner::beads
