#include "interlin/document/conllu.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

using Kind = ConlluLine::Kind;

bool starts_with_digit(std::string_view line) {
  return !line.empty() && line[0] >= '0' && line[0] <= '9';
}

std::size_t count_columns(std::string_view line) { return std::ranges::count(line, '\t') + 1; }

Kind kind_of_row(std::string_view id) {
  const auto mark = std::ranges::find_if(id, [](char byte) { return byte == '-' || byte == '.'; });
  if (mark == id.end()) return Kind::word;
  return *mark == '-' ? Kind::multiword : Kind::empty_node;
}

}  // namespace

const ConlluLine& ConlluReader::take(std::string_view line) {
  if (line.starts_with('#')) {
    line_.kind = Kind::comment;
    if (line.starts_with("# global.columns")) take_columns(line.substr(line.find('=') + 1));
  } else if (starts_with_digit(line) || !text::trim(line).empty()) {
    take_row(line);
  } else {
    line_.kind = Kind::blank;
    end_sentence();
  }
  return line_;
}

void ConlluReader::end_sentence() {
  if (multiword_end_ > words_) {
    lines_.fail("the sentence ends inside a multiword token; add the words that its range names");
  }
  words_ = 0;
  multiword_end_ = 0;
}

bool ConlluReader::has(ConlluLine::Column column) const {
  return std::ranges::count(order_, column) > 0;
}

void ConlluReader::take_columns(std::string_view names) {
  constexpr std::array ours{"ID",    "FORM", "LEMMA",  "UPOS", "XPOS",
                            "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"};
  std::vector<std::string_view> listed;
  text::split_at_blanks(names, listed);
  order_.clear();
  for (const std::string_view name : listed)
    order_.push_back(std::ranges::find(ours, name) - ours.begin());
  line_.fields.fill("_");
  if (!has(ConlluLine::id) || !has(ConlluLine::form))
    lines_.fail("the columns lack ID or FORM; add them");
}

void ConlluReader::take_row(std::string_view line) {
  std::size_t start = 0;
  for (const std::size_t column : order_) {
    if (start > line.size()) fail_columns(count_columns(line));
    const std::string_view field(line.begin() + start,
                                 std::find(line.begin() + start, line.end(), '\t'));
    if (column < ConlluLine::columns) line_.fields[column] = field;
    start += field.size() + 1;
  }
  line_.kind = kind_of_row(line_[ConlluLine::id]);
  if (!options_.is_strict) return;
  if (line.find_first_not_of('\t', start) != std::string_view::npos) {
    fail_columns(count_columns(line));
  }
  check_row();
}

void ConlluReader::check_row() {
  if (line_[ConlluLine::form].empty())
    lines_.fail("the FORM column is empty; write the word, or _");
  if (line_.kind == Kind::empty_node) return;
  const std::string_view id = line_[ConlluLine::id];
  const std::size_t dash = line_.kind == Kind::multiword ? id.find('-') : id.size();
  if (text::number_in<std::size_t>(id.substr(0, dash)) != words_ + 1) {
    lines_.fail(
        fmt::format("found the ID '{}' where {} belongs; number each sentence's words from 1, "
                    "and put a blank line after it",
                    id, words_ + 1));
  }
  if (line_.kind == Kind::word) {
    ++words_;
    return;
  }
  const std::size_t last = text::number_in<std::size_t>(id.substr(dash + 1)).value_or(0);
  if (last <= words_ || multiword_end_ > words_) {
    lines_.fail(fmt::format("the range '{}' is empty or overlaps another; repair it", id));
  }
  multiword_end_ = last;
  line_.word_count = last - words_;
}

void ConlluReader::fail_columns(std::size_t found) const {
  lines_.fail(
      fmt::format("found {} tab-separated column{} where CoNLL-U has {}; repair the row, or "
                  "name another format with {}",
                  found, found == 1 ? "" : "s", order_.size(), setting(options_.format_setting)));
}

bool is_conllu_row(std::string_view line) {
  return starts_with_digit(line) && count_columns(line) == ConlluLine::columns &&
         line[line.find_first_not_of("0123456789-.")] == '\t';
}

}  // namespace interlin::document
