#include "interlin/segment/passages.hpp"

#include <algorithm>
#include <utility>

#include "interlin/segment/sentence_rules.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

constexpr std::size_t most_passage_bytes = std::size_t{1} << 16;
/// How much of a long passage's end is searched for a place to cut it.
constexpr std::size_t searched_bytes = 4096;

}  // namespace

void PassageCutter::take(std::string_view line, bool continues, std::vector<Passage>& passages) {
  const bool ends_paragraph = breaks_.ends_at(line, continues);
  while (!line.empty()) {
    const std::size_t size = text::character_start(line, std::min(line.size(), searched_bytes));
    pending_ += line.substr(0, size);
    line.remove_prefix(size);
    if (pending_.size() > most_passage_bytes) cut(place_to_cut(), passages);
  }
  if (continues) return;
  pending_ += '\n';
  if (ends_paragraph || sentence_per_line_) cut(pending_.size(), passages);
  starts_paragraph_ = starts_paragraph_ || ends_paragraph;
}

void PassageCutter::take_text(std::string_view text, std::vector<Passage>& passages) {
  text::require_utf8(text);
  while (!text.empty()) {
    // A long line goes on in pieces whose ends do not depend on those of the calls.
    const std::size_t room = most_passage_bytes - line_.size();
    const std::size_t end = text.substr(0, room).find('\n');
    const bool is_whole = end != std::string_view::npos;
    const std::size_t size =
        is_whole ? end : text::character_start(text, std::min(text.size(), room));
    line_ += text.substr(0, size);
    text.remove_prefix(is_whole ? size + 1 : size);
    if (is_whole || !text.empty()) take(std::exchange(line_, {}), !is_whole, passages);
  }
}

void PassageCutter::finish(std::vector<Passage>& passages) {
  if (!line_.empty()) take(std::exchange(line_, {}), false, passages);
  cut(pending_.size(), passages);
}

/// The last end of a sentence, or else the last space, or else anywhere.
std::size_t PassageCutter::place_to_cut() const {
  const std::size_t end = text::character_start(pending_, most_passage_bytes - 1);
  const std::size_t start = text::character_start(pending_, end - searched_bytes);
  const std::string_view tail = std::string_view(pending_).substr(start, end - start);
  const std::vector<std::string_view> sentences = split_sentences(tail, {});
  // The last may have been judged by half of its first word.
  if (sentences.size() > 2) return sentences[sentences.size() - 2].data() - pending_.data();
  const std::size_t space = pending_.find_last_of(" \n", end - 1);
  return space == std::string::npos ? end : space + 1;
}

void PassageCutter::cut(std::size_t size, std::vector<Passage>& passages) {
  Passage passage{pending_.substr(0, size), offset_, starts_paragraph_, sentence_per_line_};
  pending_.erase(0, size);
  offset_ += text::count_characters(passage.text);
  if (text::trim(passage.text).empty()) return;
  passage.touches_next = !pending_.empty() && !text::is_space(text::last_character(passage.text)) &&
                         !text::is_space(text::first_character(pending_));
  starts_paragraph_ = false;
  passages.push_back(std::move(passage));
}

}  // namespace interlin::segment
