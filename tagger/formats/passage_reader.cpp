#include "tagger/formats/passage_reader.hpp"

#include "tagger/formats/format.hpp"

namespace interlin::tagger {

PassageReader::PassageReader(const std::string& path, const InputOptions& options)
    : checks_format_(!options.format), cutter_(options.sentence_per_line) {
  const std::optional<document::Format> format = document_format(untagged_format(path, options));
  if (checks_format_ && !document::remedy_for(path).empty()) {
    throw Error(path + ": " + std::string(document::remedy_for(path)));
  }
  if (format == document::Format::text) {
    lines_.emplace(path, io::LineOptions{.encoding = options.encoding, .split_long_lines = true});
  } else {
    document_ = document::read_document(path, {format, options.encoding});
  }
}

bool PassageReader::next(std::vector<segment::Passage>& passages) {
  constexpr std::size_t batch_bytes = std::size_t{1} << 14;
  passages.clear();
  for (std::size_t bytes = 0, counted = 0; bytes < batch_bytes;) {
    if ((!passages.empty() && lines_ && lines_->would_block()) || !take_more(passages)) break;
    for (; counted < passages.size(); ++counted) bytes += passages[counted].text.size();
  }
  return !passages.empty();
}

bool PassageReader::take_more(std::vector<segment::Passage>& passages) {
  if (std::string_view line; lines_ && lines_->next(line)) {
    if (checks_format_) refuse_other_formats(*lines_, line, Format::text);
    cutter_.take(line, lines_->line_continues(), passages);
  } else if (next_paragraph_ < document_.paragraphs.size()) {
    cutter_.take(document_.paragraphs[next_paragraph_++].text, false, passages);
    cutter_.take("", false, passages);
  } else {
    cutter_.finish(passages);
    lines_.reset();
    return false;
  }
  return true;
}

}  // namespace interlin::tagger
