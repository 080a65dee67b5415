#include "interlin/segment/text_cutter.hpp"

#include <algorithm>
#include <utility>

#include "interlin/error.hpp"
#include "interlin/text/breaker.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

/// A longer paragraph is cut into sentences a window at a time.
constexpr std::size_t window_bytes = std::size_t{1} << 16;

}  // namespace

void TextCutter::take(std::string_view line, bool continues, std::vector<Sentence>& sentences) {
  const bool is_blank =
      !std::exchange(is_mid_line_, continues) && !continues && text::trim(line).empty();
  while (!line.empty()) {
    if (pending_.size() >= window_bytes) cut(line, sentences);
    const std::size_t size = text::character_start(line, std::min(line.size(), window_bytes));
    pending_ += line.substr(0, size);
    line.remove_prefix(size);
  }
  if (continues) return;
  pending_ += '\n';
  if (is_blank || sentence_per_line_) cut({}, sentences);
  starts_paragraph_ = starts_paragraph_ || is_blank;
}

void TextCutter::finish(std::vector<Sentence>& sentences) { cut({}, sentences); }

/// If the paragraph goes on with `sequel`, its last sentence waits, unless it fills the window.
void TextCutter::cut(std::string_view sequel, std::vector<Sentence>& sentences) {
  const std::size_t first = sentences.size();
  segmenter_.segment(pending_, offset_, sentence_per_line_, sentences);
  std::size_t used = pending_.size();
  if (!sequel.empty() && sentences.size() > first + 1) {
    used = text::first_characters(pending_, sentences.back().words.front().start - offset_).size();
    sentences.pop_back();
  } else if (!sequel.empty() && sentences.size() > first) {
    const auto is_space = [](std::string_view character) { return text::trim(character).empty(); };
    sentences.back().words.back().space_after =
        is_space(text::last_characters(pending_, 1)) || is_space(text::first_characters(sequel, 1));
  }
  offset_ += text::count_characters(std::string_view(pending_).substr(0, used));
  pending_.erase(0, used);
  if (sentences.size() > first) {
    sentences[first].starts_paragraph = std::exchange(starts_paragraph_, false);
  }
}

std::vector<Sentence> cut_text(std::string_view text, const Conventions& conventions,
                               bool sentence_per_line) {
  if (!text::is_valid_utf8(text)) throw Error("the text is not valid UTF-8");
  TextCutter cutter(conventions, sentence_per_line);
  std::vector<Sentence> sentences;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    cutter.take(line, false, sentences);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  cutter.finish(sentences);
  return sentences;
}

}  // namespace interlin::segment
